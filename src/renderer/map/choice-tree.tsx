import { ActionIcon, Checkbox, UnstyledButton } from '@mantine/core';
import { IconChevronDown, IconChevronRight } from '@tabler/icons-react';
import { memo, type ReactNode, useState } from 'react';
import { tagsUnder, withChoice, withOnly } from './choices';
import { SwatchPicture } from './legend';
import classes from './map.module.css';
import type { Choice } from './registry';

interface FoldProps {
  name: string;
  /** Stands in the row, before the arrow. */
  row: ReactNode;
  startsOpen?: boolean;
  /** Without it, there is no arrow. It is not rendered while folded. */
  children?: ReactNode;
}

const Arrow = memo(function Arrow(props: {
  name: string;
  isOpen: boolean;
  setOpen: (isOpen: boolean) => void;
}) {
  const { name, isOpen, setOpen } = props;
  const Chevron = isOpen ? IconChevronDown : IconChevronRight;
  return (
    <ActionIcon
      variant="subtle"
      color="gray"
      size={24}
      aria-label={`Within ${name}`}
      aria-expanded={isOpen}
      onClick={() => setOpen(!isOpen)}
    >
      <Chevron size={15} />
    </ActionIcon>
  );
});

export function Fold({ name, row, startsOpen = false, children }: FoldProps) {
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <div>
      <div className={classes.choice}>
        {row}
        {children ? (
          <Arrow name={name} isOpen={isOpen} setOpen={setOpen} />
        ) : (
          <span className={classes.arrowless} />
        )}
      </div>
      {isOpen && children && <div className={classes.within}>{children}</div>}
    </div>
  );
}

interface Props {
  all: Choice[];
  hidden: string[];
  onChange: (hidden: string[]) => void;
}

function Branch({ choice, ...tree }: Props & { choice: Choice }) {
  const { all, hidden, onChange } = tree;
  const { label, swatch, children = [] } = choice;
  const tags = tagsUnder(choice);
  const offCount = tags.filter((tag) => hidden.includes(tag)).length;
  const row = (
    <>
      <Checkbox
        size="xs"
        checked={offCount === 0}
        indeterminate={offCount > 0 && offCount < tags.length}
        label={
          <>
            {swatch && <SwatchPicture swatch={swatch} />}
            <span>{label}</span>
          </>
        }
        onChange={() => onChange(withChoice(hidden, all, choice, offCount > 0))}
      />
      <UnstyledButton
        className={classes.only}
        aria-label={`Only ${label}`}
        onClick={() => onChange(withOnly(hidden, all, choice))}
      >
        only
      </UnstyledButton>
    </>
  );
  return (
    <Fold name={label} row={row}>
      {children.length > 0 &&
        children.map((child, index) => <Branch key={index} choice={child} {...tree} />)}
    </Fold>
  );
}

export function ChoiceTree(tree: Props) {
  const hasHidden = tree.all.flatMap(tagsUnder).some((tag) => tree.hidden.includes(tag));
  const everything = { label: '', children: tree.all };
  return (
    <>
      {tree.all.map((choice, index) => (
        <Branch key={index} choice={choice} {...tree} />
      ))}
      {hasHidden && tree.all.length > 1 && (
        <UnstyledButton
          className={classes.all}
          onClick={() => tree.onChange(withChoice(tree.hidden, tree.all, everything, true))}
        >
          Tick all
        </UnstyledButton>
      )}
    </>
  );
}
