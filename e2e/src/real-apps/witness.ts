// Notes, inside the page, which element each press and keystroke reached. It names elements by their markup, which the
// agent never matches on, so it is a second opinion on where an action landed.

export const witnessKey = 'witness';

export const witnessScript = `
for (const type of ['pointerdown', 'input']) addEventListener(type, ({ target }) => {
  const control = target.closest('a,button,input,select,textarea,label,[id]') ?? target;
  const element = control.control ?? control;
  const attribute = (name) => element.getAttribute(name);
  const icon = element.querySelector('svg[class]')?.classList[0];
  const isChoice = element.matches('[type=checkbox],[type=radio]');
  const href = attribute('href')?.length > 1 && decodeURI(attribute('href'));
  const own = attribute('name') ? attribute('name') + (isChoice ? '=' + element.value : '') : element.id || href || icon;
  const holder = element.parentElement.closest('[id],[data-tiddler-title]');
  const place = holder?.dataset.tiddlerTitle ?? holder?.id;
  const mark = own || [place, element.localName, element.type, element.classList[0]].filter(Boolean).join(' ');
  localStorage.${witnessKey} = JSON.stringify([...JSON.parse(localStorage.${witnessKey} ?? '[]'), mark]);
}, true);`;
