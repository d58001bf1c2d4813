// TodoMVC, with five todos of which two are done.
import { startTodoMvc } from '../../real-apps/apps/todomvc.ts';
import { type CheckedApp, inBrowser } from '../checked-app.ts';

const todos = [
  { title: 'Book the dentist', completed: false },
  { title: 'Water the plants', completed: true },
  { title: 'Pay the rent', completed: false },
  { title: 'Call Grandma', completed: true },
  { title: 'Return 2 library books', completed: false },
];

export async function startTodos(): Promise<CheckedApp> {
  const { port, stop } = await startTodoMvc();
  const ownData = inBrowser({ todos }, (data) => {
    const stored = JSON.stringify({ todos: data.todos.map((todo, place) => ({ ...todo, id: place + 1 })) });
    return `localStorage['todos-vanillajs'] ??= ${JSON.stringify(stored)}`;
  });
  return { url: `http://127.0.0.1:${port}`, ownData, stop };
}
