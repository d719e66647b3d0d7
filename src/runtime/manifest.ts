import { z } from 'zod';

// Zod would try `eval`, which the page's security policy forbids.
z.config({ jitless: true });

const PACK_FORMAT = 1;

const model = z.object({
  base: z.string(),
  specialTokens: z.object({ start: z.string().nullable(), end: z.string(), unknown: z.string() }),
});

const schema = z.object({
  format: z.literal(PACK_FORMAT, `this release reads pack format ${PACK_FORMAT}`),
  name: z.string(),
  k: z.int().positive(),
  models: z.object({
    wisteria: model,
    /** `takesDrafts` is false if the decoder's graph is fixed at one step a run. */
    rebel: model.extend({ takesDrafts: z.boolean().default(false) }),
    syntax: model.optional(),
  }),
  /** How much less likely the answer became with the top K masked at the input, and with as many other words. */
  faithfulness: z.object({ on: z.string(), pairs: z.int(), topK: z.number(), random: z.number() }).optional(),
  /** False if it never learned where events lie against the stay, or how starts and ends are ordered. */
  readsPositions: z.boolean().default(true),
  /** Multiplies the probabilities of WISTERIA's labels, which are then scaled to add up to 1. */
  labelWeights: z.record(z.string(), z.number().positive()).default({}),
  /** Divides the logits of those labels. Above 1, it makes them less sure. */
  temperature: z.number().positive().default(1),
  files: z.record(z.string(), z.object({ bytes: z.int(), sha256: z.string() })),
  labels: z.record(z.string(), z.unknown()),
});

export type Manifest = z.infer<typeof schema>;

/** A fault in the pack itself, which another back end would not cure. */
export class PackError extends Error {
  override name = 'PackError';
}

export function readManifest(bytes: Uint8Array): Manifest {
  try {
    return schema.parse(JSON.parse(new TextDecoder().decode(bytes)));
  } catch (cause) {
    const reason = cause instanceof z.ZodError ? z.prettifyError(cause) : 'it is not JSON';
    throw new PackError(`The model file manifest.json is missing or damaged: ${reason}.`, { cause });
  }
}
