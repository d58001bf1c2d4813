// What statements of more than one subject share.
export const today = "(now() at time zone 'utc')::date";

// About a day.
const mostReportTries = 110;

/** Counts a try to report back, and puts off the next by a pause that is longer each time. */
export const postponeReport = `report_tries = report_tries + 1, report_at = case when report_tries < ${mostReportTries}
  then now() + make_interval(secs => least(30 * (report_tries + 1), 900)) end`;
