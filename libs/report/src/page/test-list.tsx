import { type ReactNode, useState } from 'react';
import { firstFailure, testVerdict } from '../outcome.ts';
import { Choices } from '../timeline/choices.tsx';
import { VerdictMark } from '../timeline/verdict-mark.tsx';
import { formatDuration, testTitle } from '../wording.ts';
import { hasStanding, type ListedTest, mentions, type Standing, standings } from './test-order.ts';

interface Props {
  tests: ListedTest[];
  selected: ListedTest;
  onOpen(): void;
}

function noteOn({ test, standing }: ListedTest): string | undefined {
  if (standing === 'flaky') return `Flaky: ${firstFailure(test)?.reason}`;
  return standing === 'healed' ? 'Healed' : test.reason || test.location?.file;
}

export function TestList({ tests, selected, onOpen }: Props): ReactNode {
  const [query, setQuery] = useState('');
  const [filter, setFilter] = useState<Standing | 'all'>('all');
  const having = (wanted: Standing | 'all'): ListedTest[] => tests.filter((listed) => hasStanding(listed, wanted));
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
          placeholder="Find by name, file, tag or reason"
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
              <VerdictMark verdict={standing === 'skipped' ? standing : testVerdict(test)} />
              <span className="name">
                {testTitle(test)}
                <small className={standing}>{noteOn({ test, standing, hash })}</small>
              </span>
              {standing !== 'skipped' && <span className="time">{formatDuration(test.durationMs)}</span>}
            </a>
          </li>
        ))}
      </ul>
    </nav>
  );
}
