// A page in four languages, each under its own prefix, with something wrong in each translation.
import { type Site, serve } from '../harness/site.ts';

const english = { save: 'Save', saved: 'Saved', share: 'Share this note', hello: 'Hello {{name}}', help: 'Get help' };
const catalogues: Record<string, Partial<typeof english>> = {
  en: english,
  de: { save: 'Sichern', saved: 'Gesichert', hello: 'Hallo {{name}}', help: 'Unterstützung anfordern' },
  fr: { save: 'Enregistrer', saved: 'Enregistré', share: 'Partager', hello: 'Bonjour {{nom}}', help: 'nav.help.link' },
  ar: { save: 'حفظ', saved: 'تم الحفظ', share: 'مشاركة هذه الملاحظة', hello: 'مرحبا بك يا {{name}}', help: 'مساعدة' },
};

function pageIn(language: string): string {
  const texts = { ...english, ...catalogues[language] };
  return `<html lang="${language}"><p>${texts.hello.replace('{{name}}', 'Ada')}</p>
    <ul><li><a href="#1">Get help</a></li><li><a href="#2">Buy milk and bread</a></li></ul>
    <p class="help" style="width: 90px; overflow: hidden; white-space: nowrap">${texts.help}</p>
    <button>${texts.share}</button>
    <button onclick="fetch('/${language}/notes', { method: 'POST' }).then(({ ok }) => { if (ok) $('output').textContent = '${texts.saved}'; })">${texts.save}</button>
    <output></output>`;
}

/** Saving fails in the languages that are put into `broken`. */
export async function serveNotes(broken: Set<string>): Promise<{ site: Site; files: Record<string, string> }> {
  const site = await serve({
    '/': ({ headers }, response) =>
      void response.writeHead(302, { location: `/${headers['accept-language']?.slice(0, 2)}/` }).end(),
  });
  const files: Record<string, string> = {
    'qa-agent.yaml': `targets:\n  default:\n    url: ${site.url}\n    translations: ["locales/{locale}.json"]\ntimeout: 2s\n`,
    'save.qa.yaml': 'matrix:\n  locale: [en-US, de, fr, ar]\nsteps:\n  - tap: Save\n  - see: Saved\n',
  };
  for (const [language, texts] of Object.entries(catalogues)) {
    site.pages[`/${language}/`] = pageIn(language);
    site.pages[`/${language}/notes`] = (_, response) => void response.writeHead(broken.has(language) ? 500 : 204).end();
    files[`locales/${language}.json`] = JSON.stringify(texts);
  }
  return { site, files };
}
