import { type Flaw, kindOf } from '@qa-agent/bugs/languages';
import type { AxeViolation, Survey, SurveySpot } from '@qa-agent/proto';
import { quote } from '@qa-agent/screen';

function flawOf({ rule, help }: AxeViolation, spot: SurveySpot): Flaw {
  const { text, markup, detail, bounds } = spot;
  const isPage = /^(html|body|meta)\b/.test(markup);
  const subject = text && !isPage ? `${quote(text, 60)} (${markup})` : markup;
  const [, ratio, colours] =
    /contrast of ([\d.]+) \((foreground color: \S+ background color: [^\s,]+)/.exec(detail) ?? [];
  if (rule !== 'color-contrast' || !colours)
    return { rule, message: `${help}: ${subject}`, identity: kindOf(spot), bounds: isPage ? undefined : bounds };
  // One pair of colours is one thing to mend, wherever it is used.
  const pair = colours.match(/#\w+/g)?.join(' on ');
  return { rule: 'contrast', message: `${subject} is too faint: ${pair} is ${ratio} to 1`, identity: pair, bounds };
}

export function axeFlaws({ violations, axeVersion }: Survey): Flaw[] {
  const release = encodeURIComponent(axeVersion.split('.', 2).join('.'));
  return violations.flatMap((violation) => {
    const helpUrl = `https://dequeuniversity.com/rules/axe/${release}/${encodeURIComponent(violation.rule)}`;
    return violation.spots.map((spot) => ({ ...flawOf(violation, spot), helpUrl }));
  });
}
