import type { SaveReply } from '../routes/save.tsx';
import { track } from './analytics.ts';
import { showSyncFailure } from './sync-dialog.ts';
import { showToast } from './toast.ts';

export function wireSavedJobs(): void {
  onClick('[data-save]', toggleSaved);
  onClick('[data-remove]', removeFromList);
}

function onClick(selector: string, act: (button: HTMLElement) => Promise<void>): void {
  for (const button of document.querySelectorAll<HTMLElement>(selector)) {
    button.addEventListener('click', () => {
      act(button).catch(() => showToast('That did not work. Reload the page and try again.'));
    });
  }
}

async function toggleSaved(button: HTMLElement): Promise<void> {
  const { save: jobId, source, saveLabel, savedLabel } = button.dataset;
  const saving = button.ariaPressed !== 'true';
  await post(`/jobs/${jobId}/${saving ? 'save' : 'unsave'}`);
  button.ariaPressed = String(saving);
  button.querySelector('span')?.replaceChildren(String(saving ? savedLabel : saveLabel));
  track(saving ? 'job_saved' : 'job_removed', { source, jobId });
}

async function removeFromList(button: HTMLElement): Promise<void> {
  const jobId = button.dataset.remove;
  await post(`/jobs/${jobId}/unsave`);
  const section = button.closest('section');
  button.closest('[data-job]')?.remove();
  if (section && !section.querySelector('[data-job]')) {
    section.querySelector('[data-job-list]')?.remove();
    section.querySelector('[data-empty-state]')?.removeAttribute('hidden');
  }
  track('job_removed', { source: 'saved', jobId });
}

async function post(path: string): Promise<void> {
  // A redirect means that the sign-in has ended.
  const response = await fetch(path, { method: 'POST', redirect: 'error' });
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  const { message, synced }: SaveReply = await response.json();
  if (synced) showToast(message);
  else showSyncFailure();
}
