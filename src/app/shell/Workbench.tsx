import * as Tabs from '@radix-ui/react-tabs';
import { useDeferredValue, useEffect, useMemo, useState } from 'react';
import { Interpretation } from '../../reasoning/interpretation';
import { buildTimeline, DEFAULT_FILTER } from '../../timeline/timeline';
import { GraphView } from '../graph/GraphView';
import { Inspector } from '../inspector/Inspector';
import { NoteKey } from '../note/NoteKey';
import { NoteView } from '../note/NoteView';
import { select, selectedEntityIds, useStore, type View } from '../state/store';
import { stepAlong } from '../timeline/commands';
import { PrintedSheet } from '../timeline/PrintedSheet';
import { TableView } from '../timeline/TableView';
import { TimelineToolbar } from '../timeline/TimelineToolbar';
import { TimelineView } from '../timeline/TimelineView';
import { StayDates } from './StayDates';

const VIEW_NAMES: Record<View, string> = { timeline: 'Timeline', table: 'Table', links: 'Links' };

export function Workbench() {
  const document = useStore((state) => state.document!);
  const selection = useStore((state) => state.selection);
  const view = useStore((state) => state.view);
  const [filter, setFilter] = useState(DEFAULT_FILTER);
  const [found, wanted] = [useDeferredValue(document), useDeferredValue(filter)];
  const interpretation = useMemo(() => new Interpretation(found), [found]);
  const timeline = useMemo(() => buildTimeline(interpretation, wanted), [interpretation, wanted]);
  const toolbar = <TimelineToolbar timeline={timeline} filter={filter} onFilter={setFilter} />;
  useEffect(() => stepAlong(timeline), [timeline]);

  return (
    <main className="workbench">
      <NoteView
        document={found}
        selected={selectedEntityIds(found, selection)}
        onChoose={(id) => select({ kind: 'entity', id })}
      >
        <NoteKey />
      </NoteView>
      <Tabs.Root className="views" value={view} onValueChange={(chosen) => useStore.setState({ view: chosen as View })}>
        <div className="toolbar view-bar">
          <Tabs.List aria-label="View">
            {Object.entries(VIEW_NAMES).map(([value, name]) => (
              <Tabs.Trigger key={value} value={value}>
                {name}
              </Tabs.Trigger>
            ))}
          </Tabs.List>
          <StayDates interpretation={interpretation} />
        </div>
        <Tabs.Content className="view" value="timeline" tabIndex={-1}>
          {toolbar}
          <TimelineView timeline={timeline} />
        </Tabs.Content>
        <Tabs.Content className="view" value="table" tabIndex={-1}>
          {toolbar}
          <TableView timeline={timeline} />
        </Tabs.Content>
        <Tabs.Content className="view" value="links" tabIndex={-1}>
          <GraphView interpretation={interpretation} />
        </Tabs.Content>
        <Inspector timeline={timeline} />
      </Tabs.Root>
      <PrintedSheet timeline={timeline} />
    </main>
  );
}
