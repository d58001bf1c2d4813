/** A PDF is downloaded, as in the headless shell, which has no viewer. */
export const preferences = { plugins: { always_open_pdf_externally: true } };
