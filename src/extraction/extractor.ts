import { schemeField } from '../document/decisions';
import type { Engine } from '../document/labels';
import { checkNote } from '../document/note';
import type { Document, Note } from '../document/types';
import type { ModelPack } from '../runtime/pack';
import { findStay, stayDatesOf } from '../time/stay';
import { type Checkpoint, encodeNote } from './encode';
import { Findings } from './findings';
import { type LearnableScheme, schemeOfPack } from './pack-labels';
import { generate } from './rebel/generate';
import { tagMentions } from './tagger';
import { expressionsOf } from './time-mentions';
import { classifyPairs, pairModelOf } from './wisteria/classify';

export interface Progress {
  stage: 'loading-wisteria' | 'tagging' | 'linking' | 'loading-rebel' | 'generating';
  share: number;
}

export interface ExtractOptions {
  engine?: Engine | 'both';
  /** REBEL's beam width. The default, 1, is greedy decoding. */
  beams?: number;
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** Called with the document so far: after the encoder path, and as REBEL's chunks come in. */
  onUpdate?: (document: Document) => void;
}

/** Each update has the whole note placed and drawn again, so a longer note gets them less often. */
const UPDATE_GAP_MS_PER_WORD = 1;

/** The pipeline that joins the tagger, WISTERIA and REBEL. */
export class Extractor {
  private readonly scheme: LearnableScheme;

  constructor(private readonly pack: ModelPack) {
    this.scheme = schemeOfPack(pack.manifest);
  }

  async extract(
    note: Note,
    { engine = 'both', beams = 1, signal, onProgress, onUpdate }: ExtractOptions = {},
  ): Promise<Document> {
    checkNote(note);
    const report = (stage: Progress['stage']) => (share: number) => onProgress?.({ stage, share });
    const checkpoint =
      (stage: Progress['stage']): Checkpoint =>
      (share) => {
        signal?.throwIfAborted();
        report(stage)(share);
      };
    const wisteria = await this.pack.model('wisteria', report('loading-wisteria'));
    // REBEL generates no polarity or modality, so the encoder runs for every engine.
    const encoded = await encodeNote(note.text, wisteria, checkpoint('tagging'));
    const stay = findStay(note);
    const findings = new Findings(encoded, expressionsOf(note.text, stay), this.pack.manifest.readsPositions);
    const scheme = engine === 'rebel' ? undefined : schemeField(this.scheme);
    const document = (): Document => ({
      ...note,
      ...(scheme && { scheme }),
      entities: findings.entities(),
      links: findings.links(scheme),
    });
    let updatedAt = -Infinity;
    const update = () => {
      if (!onUpdate || performance.now() - updatedAt < encoded.words.length * UPDATE_GAP_MS_PER_WORD) return;
      onUpdate(document());
      updatedAt = performance.now();
    };
    const pairModel = await pairModelOf(this.pack);
    const readPairs = async (onShare: Checkpoint) => {
      const pairs = findings.unreadPairs();
      const readings = await classifyPairs(
        pairModel,
        encoded,
        pairs.map(({ spans }) => spans),
        this.pack.manifest.k,
        onShare,
      );
      pairs.forEach((pair, index) => (pair.wisteria = readings[index]));
    };

    const tagged = tagMentions(encoded.logits, encoded.words);
    if (engine !== 'rebel') {
      findings.addTagged(tagged);
      await readPairs(checkpoint('linking'));
      update();
    }
    // REBEL knows only our own labels.
    if (engine !== 'wisteria' && !scheme) {
      const rebel = await this.pack.model('rebel', report('loading-rebel'));
      const decoding = { beams, ...(this.pack.manifest.models.rebel.takesDrafts && { tagged }) };
      const batches = generate(rebel, encoded.words, stayDatesOf(stay), checkpoint('generating'), decoding);
      for await (const generated of batches) {
        findings.addGenerated(generated, engine === 'rebel');
        if (engine === 'both') await readPairs(() => signal?.throwIfAborted());
        update();
      }
    }
    return document();
  }
}
