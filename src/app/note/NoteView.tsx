import './note.css';
import { Fragment, memo, useEffect, useMemo, useRef } from 'react';
import type { Document } from '../../document/types';
import { entityLook, GROUP_NAMES, TYPE_GROUPS } from '../entity-style';
import { select, selectedEntityIds, useStore } from '../state/store';
import { describeEntity } from '../wording';
import { type Paragraph, paragraphsOf } from './paragraphs';

export function NoteView({ document }: { document: Document }) {
  const selection = useStore((state) => state.selection);
  const paragraphs = useMemo(() => paragraphsOf(document.text, document.entities), [document.text, document.entities]);
  const selected = selectedEntityIds(document, selection);
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => {
    scroller.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
  }, [selection]);

  return (
    <section className="note" aria-label="The note">
      <div className="note-text" ref={scroller} tabIndex={0}>
        {paragraphs.map((paragraph) => (
          <MarkedParagraph
            key={paragraph.start}
            text={document.text}
            paragraph={paragraph}
            selected={selected.filter((id) => paragraph.entities.some((entity) => entity.id === id)).join(' ')}
          />
        ))}
      </div>
      <p className="note-key">
        {TYPE_GROUPS.map((group) => (
          <mark key={group} data-group={group}>
            {GROUP_NAMES[group]}
          </mark>
        ))}
        <mark data-group="OCCURRENCE" data-negated>
          Negated
        </mark>
        <mark data-group="OCCURRENCE" data-unreal>
          Possible, planned or conditional
        </mark>
        <mark data-group="OCCURRENCE" data-other>
          Not the patient
        </mark>
      </p>
    </section>
  );
}

/** `selected` is a string of ids, so that a paragraph is redrawn only when its own selection changes. */
const MarkedParagraph = memo(function MarkedParagraph({
  text,
  paragraph,
  selected,
}: {
  text: string;
  paragraph: Paragraph;
  selected: string;
}) {
  const { start, end, entities } = paragraph;
  return (
    <div>
      {entities.map((entity, index) => (
        <Fragment key={entity.id}>
          {text.slice(entities[index - 1]?.end ?? start, entity.start)}
          <mark
            {...entityLook(entity)}
            data-id={entity.id}
            aria-current={selected.split(' ').includes(entity.id) || undefined}
            title={describeEntity(entity)}
            onClick={() => select({ kind: 'entity', id: entity.id })}
          >
            {text.slice(entity.start, entity.end)}
          </mark>
        </Fragment>
      ))}
      {text.slice(entities.at(-1)?.end ?? start, end)}
    </div>
  );
});
