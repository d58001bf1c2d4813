import { type Element, type GoldenAction, Visibility } from '@qa-agent/proto';
import { EvidenceContext } from '@qa-agent/report/timeline';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useContext } from 'react';
import type { Bind } from '../../ui/action.tsx';
import { readScreen } from '../../ui/evidence.tsx';
import { SelectField, TextField } from '../../ui/form.tsx';
import { areaOf, placedAt } from '../../ui/placement.ts';
import { Loaded } from '../../ui/states.tsx';

const describe = ({ role, name, text, placeholder, hint }: Element): string =>
  `${role} “${(name || text || placeholder || hint).slice(0, 60)}”`;

/** Chooses the element that an action should have reached, by pointing at it or from a list. */
export function CorrectAction({
  action: { screen, action },
  bind,
}: {
  action: GoldenAction;
  bind: Bind<'element' | 'value' | 'note'>;
}): ReactNode {
  const { screenshotUrl } = useContext(EvidenceContext);
  const url = screenshotUrl(screen?.treeKey ?? '') ?? '';
  const tree = useQuery({ queryKey: [url], queryFn: () => readScreen(url) });
  const chosen = bind('element');
  return (
    <Loaded query={tree}>
      {({ elements, width, height }) => {
        const controls = [...elements.entries()].filter(
          ([, { accepts, visibility }]) => accepts.length > 0 && visibility === Visibility.IN_VIEW,
        );
        const options = Object.fromEntries(controls.map(([index, element]) => [index, describe(element)]));
        return (
          <>
            <div className="picker">
              <img src={screenshotUrl(screen?.screenshotKey ?? '')} alt="The screen before the action" />
              {controls
                .toSorted(([, a], [, b]) => areaOf(b) - areaOf(a))
                .map(([index, element]) => (
                  <button
                    key={index}
                    type="button"
                    tabIndex={-1}
                    aria-label={describe(element)}
                    aria-pressed={chosen.value === String(index)}
                    style={placedAt(element.bounds, { width, height })}
                    onClick={() => chosen.onChange(String(index))}
                  />
                ))}
            </div>
            <SelectField
              label="The right element"
              hint="Point at it above. With no correction, the step is not scored."
              options={{ ...options, '': 'Not corrected' }}
              {...chosen}
            />
            {action?.value && <TextField label="The right text" placeholder={action.value} {...bind('value')} />}
            <TextField label="Note (optional)" {...bind('note')} />
          </>
        );
      }}
    </Loaded>
  );
}
