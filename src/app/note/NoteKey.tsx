import { GROUP_NAMES, TYPE_GROUPS } from '../entity-style';

export function NoteKey() {
  return (
    <p className="note-key">
      {TYPE_GROUPS.filter((group) => group !== 'OTHER').map((group) => (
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
  );
}
