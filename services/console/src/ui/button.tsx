import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'wouter';

interface Look {
  kind?: 'plain' | 'primary' | 'danger' | 'quiet';
  icon?: LucideIcon;
}

type ButtonProps = Look & ComponentProps<'button'> & { busy?: boolean };

/**
 * A busy button ignores presses, and keeps the focus that a disabled one would lose. One that can be busy also ignores
 * the second click of a double click, by which time it may be free again, or be another button.
 */
export function Button({ kind = 'plain', icon: Icon, busy, onClick, children, ...rest }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={`button is-${kind}`}
      aria-disabled={busy || undefined}
      onClick={(event) => (busy || (busy === false && event.detail > 1) ? event.preventDefault() : onClick?.(event))}
      {...rest}
    >
      {busy ? <LoaderCircle className="spin" /> : Icon && <Icon />}
      {children}
    </button>
  );
}

/** It ignores a second click too, since another row's may have moved under the pointer, unless it `repeats`. */
export function IconButton({
  label,
  repeats,
  ...rest
}: ButtonProps & { icon: LucideIcon; label: string; repeats?: boolean }): ReactNode {
  return (
    <Button
      className="button is-quiet is-icon"
      aria-label={label}
      title={label}
      busy={repeats ? undefined : false}
      {...rest}
    />
  );
}

/** `href` is a page of the project, such as /runs, or an address elsewhere. */
export function LinkButton(props: Look & { href: string; children: ReactNode }): ReactNode {
  const { kind = 'plain', icon: Icon, href, children } = props;
  const shared = { className: `button is-${kind}`, href };
  const content = (
    <>
      {Icon && <Icon />}
      {children}
    </>
  );
  return /^(https?:|\/v1\/)/.test(href) ? (
    <a {...shared} target="_blank" rel="noreferrer">
      {content}
    </a>
  ) : (
    <Link {...shared}>{content}</Link>
  );
}
