import type { TestResult } from '@qa-agent/proto';
import { type ReactNode, useState } from 'react';
import { testVerdict } from '../outcome.ts';
import { Choices } from '../timeline/choices.tsx';
import { VerdictMark } from '../timeline/verdict-mark.tsx';
import { formatDuration, testTitle } from '../wording.ts';
import { type ListedTest, type Standing, standings } from './test-order.ts';

interface Props {
  tests: ListedTest[];
  selected: ListedTest;
  onOpen(): void;
}

function mentions(test: TestResult, query: string): boolean {
  const texts = [testTitle(test), test.location?.file, test.target, test.owner, test.reason, ...test.tags];
  return texts.join('\n').toLowerCase().includes(query.trim().toLowerCase());
}

export function TestList({ tests, selected, onOpen }: Props): ReactNode {
  const [query, setQuery] = useState('');
  const [filter, setFilter] = useState<Standing | 'all'>('all');
  const having = (wanted: Standing | 'all'): ListedTest[] =>
    tests.filter(({ standing, test }) => wanted === 'all' || wanted === standing || wanted === testVerdict(test));
  const filters = (['all', ...standings] as const)
    .filter((value) => having(value).length > 0)
    .map((value) => ({ value, label: `${having(value).length} ${value === 'all' ? 'in all' : value}` }));
  const shown = having(filter).filter(({ test }) => mentions(test, query));
  return (
    <nav className="test-list" aria-label="Tests">
      <search>
        <input
          type="search"
          aria-label="Find a test"
          placeholder="Find by name, file or tag"
          value={query}
          onChange={(event) => setQuery(event.target.value)}
        />
        {filters.length > 2 && <Choices options={filters} chosen={filter} onChoose={setFilter} />}
      </search>
      {shown.length === 0 && <p className="muted">No test matches.</p>}
      <ul>
        {shown.map(({ test, standing, hash }) => (
          <li key={hash}>
            <a href={hash} aria-current={hash === selected.hash || undefined} onClick={onOpen}>
              <VerdictMark verdict={testVerdict(test)} />
              <span className="name">
                {testTitle(test)}
                <small className={standing}>
                  {standing === 'healed' ? 'Healed' : test.reason || test.location?.file}
                </small>
              </span>
              <span className="time">{formatDuration(test.durationMs)}</span>
            </a>
          </li>
        ))}
      </ul>
    </nav>
  );
}
