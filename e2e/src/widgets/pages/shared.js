// What every library's page has in common. `?widget=` chooses what is shown, and with `?stuck` the app ignores every change.
const query = new URLSearchParams(location.search);
export const widget = query.get('widget');
export const isStuck = query.has('stuck');
export const { countries, cities, people, fruit, tasks, tabs, actions } = window.data;

/** The app's own state, which its Send button posts. */
export function record(value) {
  if (!isStuck) window.state = String(value ?? '');
}

export const isoDate = (date) =>
  date
    ? [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) => String(part).padStart(2, '0')).join('-')
    : '';

export function moved(list, from, to) {
  const rest = list.toSpliced(from, 1);
  return rest.toSpliced(to, 0, list[from]);
}
