const flags = [
  '--no-first-run',
  '--no-default-browser-check',
  '--enable-automation',
  '--allow-pre-commit-input',
  '--password-store=basic',
  '--use-mock-keychain',
  '--mute-audio',
  // Or a window's screenshots would be in its monitor's colours.
  '--force-color-profile=srgb',
  '--disable-default-apps',
  '--disable-popup-blocking',
  '--disable-prompt-on-repost',
  '--disable-hang-monitor',
  '--disable-client-side-phishing-detection',
  '--disable-backgrounding-occluded-windows',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--disable-breakpad',
  '--disable-crash-reporter',
  '--disable-dev-shm-usage',
  '--disable-smooth-scrolling',
  '--disable-background-timer-throttling',
  '--disable-renderer-backgrounding',
  '--disable-back-forward-cache',
  // Each saves a process or a frame. So does keeping one renderer for a tab's pages (RenderDocument, below).
  '--enable-features=CDPScreenshotNewSurface,NetworkServiceInProcess2',
  // Keeps frames from other origins in their page's process, where one session reaches them all.
  '--disable-site-isolation-trials',
  // The last six each draw part of the browser's own window with a page, which costs a process for every test.
  '--disable-features=RenderDocument,PaintHolding,IgnoreDuplicateNavs,Prewarm,IsolateSandboxedIframes,Translate,AutofillServerCommunication,OptimizationHints,MediaRouter,SpareRendererForSitePerProcess,InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI',
];

// A headless browser on a machine with no mouse would tell pages that it cannot hover.
const headlessFlags = [
  '--headless',
  '--disable-gpu',
  '--hide-scrollbars',
  '--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4',
];

export function chromiumFlags(headed: boolean): string[] {
  return [...flags, ...(headed ? [] : headlessFlags), ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
}
