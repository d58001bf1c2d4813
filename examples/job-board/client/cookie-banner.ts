const consent = 'worklark_consent=yes';

export function askForCookies(): void {
  const banner = document.querySelector<HTMLDialogElement>('#cookie-banner');
  if (!banner || document.cookie.includes(consent)) return;
  banner.querySelector('button')?.addEventListener('click', () => {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing over plain HTTP
    document.cookie = `${consent}; Path=/; SameSite=Lax`;
    banner.close();
  });
  banner.showModal();
}
