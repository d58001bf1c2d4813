export const noticePeriods = ['Available now', 'Two weeks', 'One month', 'Three months'];

export interface Application {
  fullName: string;
  email: string;
  noticePeriod: string;
  mayWork: boolean;
  coverNote: string;
}

export type ApplicationField = keyof Application;
export type ApplicationErrors = Partial<Record<ApplicationField, string>>;

/** Reads a submitted form; an empty form gives a blank application. */
export function readApplication(form: URLSearchParams): Application {
  const text = (field: ApplicationField): string => form.get(field)?.trim() ?? '';
  return {
    fullName: text('fullName'),
    email: text('email'),
    noticePeriod: text('noticePeriod'),
    mayWork: form.has('mayWork'),
    coverNote: text('coverNote'),
  };
}

export function checkApplication(application: Application): ApplicationErrors {
  const errors: ApplicationErrors = {};
  if (!application.fullName) errors.fullName = 'Enter your full name.';
  if (!/^[^\s@]+@[^\s@]+$/.test(application.email)) errors.email = 'Enter an address like name@example.com.';
  if (!noticePeriods.includes(application.noticePeriod)) errors.noticePeriod = 'Choose a notice period.';
  if (!application.mayWork) errors.mayWork = 'Confirm this to continue.';
  return errors;
}
