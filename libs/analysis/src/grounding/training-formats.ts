// One grounding example as each trainer reads it.
import type { Lesson } from '@qa-agent/models/grounding';

interface TrainingFormat {
  /** `image` is the lesson's picture, as a path from the export's folder. */
  row(lesson: Lesson, image: string): object;
  /** Further files that the trainer wants, by name. */
  files?: Record<string, object>;
}

const text = (words: string): object => ({ type: 'text', text: words });
const opening = (system: string, content: unknown = system): object[] => (system ? [{ role: 'system', content }] : []);

// LLaMA-Factory counts these markers against the files of an example, and a page may well show one.
const withoutMarkers = (words: string): string => words.replace(/<(image|video|audio)>/g, '($1)');
const registered = (split: string): object => ({
  file_name: `${split}.jsonl`,
  formatting: 'sharegpt',
  columns: { messages: 'messages', images: 'images' },
  tags: {
    role_tag: 'role',
    content_tag: 'content',
    user_tag: 'user',
    assistant_tag: 'assistant',
    system_tag: 'system',
  },
});

export const trainingFormats: Record<'trl' | 'llama-factory' | 'openai', TrainingFormat> = {
  // A prompt and a completion, so that the loss is on the answer alone.
  trl: {
    row: ({ system, user, answer }, image) => ({
      prompt: [...opening(system, [text(system)]), { role: 'user', content: [{ type: 'image' }, text(user)] }],
      completion: [{ role: 'assistant', content: [text(answer)] }],
      images: [image],
    }),
  },
  'llama-factory': {
    row: ({ system, user, answer }, image) => ({
      messages: [
        ...opening(system),
        { role: 'user', content: `<image>${withoutMarkers(user)}` },
        { role: 'assistant', content: answer },
      ],
      images: [image],
    }),
    files: { 'dataset_info.json': { qa_agent_train: registered('train'), qa_agent_test: registered('test') } },
  },
  openai: {
    row({ system, jpeg, user, answer }): object {
      const url = `data:image/jpeg;base64,${Buffer.from(jpeg).toString('base64')}`;
      const asked = { role: 'user', content: [{ type: 'image_url', image_url: { url } }, text(user)] };
      return { messages: [...opening(system), asked, { role: 'assistant', content: answer }] };
    },
  },
};
