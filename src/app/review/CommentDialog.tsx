import { useState } from 'react';
import { Dialog } from '../Dialog';
import { showDialog, useStore } from '../state/store';
import { selectedEntity, selectedLink } from './review-state';
import { flag } from './span-actions';

export function CommentDialog() {
  const known = useStore((state) => (selectedLink(state) ?? selectedEntity(state))?.comment ?? '');
  const [comment, setComment] = useState(known);
  return (
    <Dialog title="Flag with a comment">
      <form
        className="form"
        onSubmit={(event) => {
          event.preventDefault();
          if (comment !== known) flag(comment);
          showDialog(null);
        }}
      >
        <input
          type="text"
          aria-label="Comment"
          placeholder="An empty comment removes the flag"
          spellCheck={false}
          value={comment}
          onChange={(event) => setComment(event.target.value)}
        />
        <button className="primary">Save</button>
      </form>
    </Dialog>
  );
}
