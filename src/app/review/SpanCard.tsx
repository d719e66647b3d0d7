import { useState } from 'react';
import { ENTITY_TYPES, type EntityType, EXPERIENCERS, MODALITIES, POLARITIES, TIME_MODS } from '../../document/labels';
import type { Document, Entity, TimeEntity } from '../../document/types';
import { checkTimeValue } from '../../time/value-syntax';
import { Choice } from '../Choice';
import { Quote } from '../Claim';
import { CommandButton } from '../commands/CommandButton';
import { provenanceOf } from '../provenance';
import { useStore } from '../state/store';
import { TYPE_NAMES } from '../wording';
import { useReview } from './review-state';
import { retype, setAttributes } from './span-actions';
import { Comment, StateBadge } from './StateBadge';

const namesOf = (values: readonly string[]) => Object.fromEntries(values.map((value) => [value, value.toLowerCase()]));
const EVENT_CHOICES = [
  { name: 'polarity', label: 'Polarity', key: 'n', names: { ...namesOf(POLARITIES), POS: 'present', NEG: 'negated' } },
  { name: 'modality', label: 'Modality', key: 'm', names: namesOf(MODALITIES) },
  { name: 'experiencer', label: 'Whose', key: 'p', names: namesOf(EXPERIENCERS) },
] as const;
const TYPES = Object.fromEntries(ENTITY_TYPES.map((type) => [type, TYPE_NAMES[type]]));

const keyed = (label: string, key: string) => (
  <>
    {label} <kbd aria-hidden>{key}</kbd>
  </>
);

export function SpanCard({ document, entity }: { document: Document; entity: Entity }) {
  const file = useStore((state) => state.note!.file);
  const hasRange = useStore((state) => state.range !== null);
  return (
    <>
      <div className="card-text" tabIndex={0}>
        <h2 aria-live="polite">
          <Quote document={document} entity={entity} />
        </h2>
        <p className="muted" data-testid="provenance">
          <StateBadge item={entity} /> {provenanceOf(entity, file)}
        </p>
        <Comment item={entity} />
      </div>
      <div className="attributes">
        <Choice
          label={keyed('Type', 'y')}
          names={entity.label ? { imported: entity.label, ...TYPES } : TYPES}
          value={entity.label ? 'imported' : entity.type}
          onChange={(type) => retype(type as EntityType)}
        />
        {entity.tag === 'EVENT' &&
          EVENT_CHOICES.map(({ name, label, key, names }) => (
            <Choice<string>
              key={name}
              label={keyed(label, key)}
              names={names}
              value={entity[name]}
              onChange={(value) => setAttributes({ [name]: value })}
            />
          ))}
        {entity.tag === 'TIMEX3' && <TimeFields time={entity} />}
      </div>
      <div className="cluster actions" role="group" aria-label="Edges" data-many>
        <CommandButton id="start-out" showKey>
          + word before
        </CommandButton>
        <CommandButton id="start-in" showKey>
          − first
        </CommandButton>
        <CommandButton id="end-in" showKey>
          − last
        </CommandButton>
        <CommandButton id="end-out" showKey>
          + word after
        </CommandButton>
      </div>
      <div className="cluster actions">
        {hasRange ? (
          <>
            <CommandButton id="add-range" showKey>
              Add selection
            </CommandButton>
            <CommandButton id="cut-range" showKey>
              Cut selection
            </CommandButton>
          </>
        ) : (
          <>
            <CommandButton id="link" className="primary" showKey>
              Link
            </CommandButton>
            <CommandButton id="accept-span" showKey>
              {entity.review === 'rejected' ? 'Restore' : 'Accept'}
            </CommandButton>
            <CommandButton id="delete-span" showKey>
              Delete
            </CommandButton>
            <CommandButton id="flag" showKey>
              Flag
            </CommandButton>
          </>
        )}
      </div>
    </>
  );
}

/** Until a person gives a value, it is the one worked out from the text. */
function TimeFields({ time }: { time: TimeEntity }) {
  const derived = useReview((state) => state.insight?.values[time.id]);
  const value = time.value ?? derived ?? '';
  const [typed, setTyped] = useState<string | null>(null);
  const [error, setError] = useState<string | null>(null);
  const commit = () => {
    try {
      if (typed !== null && typed.trim() !== value) setAttributes({ value: checkTimeValue(typed) });
      setTyped(null);
    } catch (refusal) {
      setError((refusal as Error).message);
    }
  };
  return (
    <>
      <Choice
        label="Modifier"
        names={{ ...namesOf(TIME_MODS), NA: 'none' }}
        value={time.mod}
        onChange={(mod) => setAttributes({ mod, value })}
      />
      <label className="choice field wide">
        <span>{keyed(time.value === null ? 'Value, from the text' : 'Value', 'v')}</span>
        <input
          type="text"
          name="time-value"
          spellCheck={false}
          aria-invalid={error !== null}
          value={typed ?? value}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => (setTyped(target.value), setError(null))}
          onBlur={commit}
          onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
        />
        {error && (
          <span className="alert" role="alert">
            {error}
          </span>
        )}
      </label>
    </>
  );
}
