export function wireMenus(): void {
  for (const button of document.querySelectorAll('[data-menu-button]')) {
    const menu = document.getElementById(String(button.getAttribute('aria-controls')));
    if (!menu) continue;
    const setOpen = (open: boolean): void => {
      menu.hidden = !open;
      button.ariaExpanded = String(open);
    };
    document.addEventListener('click', (event) =>
      setOpen(event.composedPath().includes(button) && menu.hidden !== false),
    );
    document.addEventListener('keydown', (event) => {
      if (event.key === 'Escape') setOpen(false);
    });
  }
}
