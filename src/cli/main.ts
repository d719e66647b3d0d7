import { Command, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';
import { ENGINES } from '../document/labels';
import { isoDay } from '../document/note';
import { SCHEME_IDS } from '../document/schemes';
import { LEARNABLE_SCHEMES } from '../extraction/pack-labels';
import { LARGEST_K } from '../extraction/wisteria/pair-input';
import { FORMAT_NAMES } from '../formats/export';
import { SHIPPED_MODELS } from '../runtime/node';
import { LINK_MODES, SPAN_MATCHES } from '../scoring/i2b2-score';
import { convert } from './convert';
import { explain } from './explain';
import { extract } from './extract';
import { prepare } from './prepare';
import { score } from './score';
import { serve } from './serve';
import { timeline } from './timeline';
import { train } from './train';

const MOST_BEAMS = 16;

function wholeNumber(least: number, most: number) {
  return (written: string) => {
    if (/^\d+$/.test(written) && Number(written) >= least && Number(written) <= most) return Number(written);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

function day(written: string): string {
  try {
    return isoDay(written);
  } catch (error) {
    throw new InvalidArgumentError((error as Error).message);
  }
}

const program = new Command('chartline')
  .description('See when things happened in a clinical note. Not a medical device.')
  .version(version);

/** A command that runs the models over notes. */
function readingCommand(name: string): Command {
  return program
    .command(name)
    .addOption(
      new Option('--engine <engine>', 'which models find entities and links')
        .choices(['both', ...ENGINES])
        .default('both'),
    )
    .option('--beams <n>', "REBEL's beam width; 1 is greedy", wholeNumber(1, MOST_BEAMS), 1)
    .option('--admission <date>', 'YYYY-MM-DD, for notes given without one', day)
    .option('--discharge <date>', 'YYYY-MM-DD, for notes given without one', day)
    .addOption(
      new Option('--date-order <order>', 'how to read 03/04; by default the note decides').choices([
        'month-first',
        'day-first',
      ]),
    )
    .addOption(new Option('--models <dir>', 'model pack').default(SHIPPED_MODELS, 'the shipped pack'));
}

readingCommand('extract')
  .description('print the events, times and links of each note as one JSON line')
  .argument('<files...>', '.txt or .jsonl files, or - for JSON Lines on standard input')
  .option(
    '--jobs <n>',
    'notes read at once, each on one core; by default one for each core, up to 8',
    wholeNumber(1, 256),
  )
  .option('--out <file>', 'write the lines to this file')
  .option('--resume', 'keep the notes that --out already holds, and read the rest')
  .action(extract);

readingCommand('timeline')
  .description("print a note's timeline as a table, or write it to files")
  .argument('<note>', 'a .txt file, or a .jsonl file with one note')
  .option('--svg <file>', 'write the drawing')
  .option('--csv <file>', 'write the table')
  .action(timeline);

readingCommand('explain')
  .description("print WISTERIA's attention and the syntax behind each link, one JSON line a link")
  .argument('<files...>', '.txt or .jsonl files, or - for JSON Lines on standard input')
  .option('--k <n>', "how many words each query keeps; by default the pack's own", wholeNumber(1, LARGEST_K))
  .action(explain);

program
  .command('convert')
  .description('convert annotated files to another format')
  .argument('<files...>', 'files, folders, zips or project files, or - for JSON Lines on standard input')
  .addOption(
    new Option('--to <format>', 'the format to write').choices(Object.keys(FORMAT_NAMES)).makeOptionMandatory(),
  )
  .option('--out <dir>', 'folder for the files; without it, jsonl and csv are printed')
  .addOption(
    new Option('--scheme <scheme>', "the link labels to write; by default the format's own").choices(SCHEME_IDS),
  )
  .action(convert);

program
  .command('score')
  .description("score a system's spans, attributes and links against gold, as the i2b2 2012 scorer does")
  .argument('<gold>', 'a file, folder or zip in any format that convert reads')
  .argument('<system>', 'likewise')
  .addOption(new Option('--match <way>', 'when two spans match').choices(SPAN_MATCHES).default('overlap'))
  .addOption(new Option('--links <mode>', 'how closure is used').choices(LINK_MODES).default('tempeval3'))
  .action(score);

program
  .command('serve')
  .description('serve the workbench on 127.0.0.1')
  .option('--port <n>', 'port; 0 takes any free one', wholeNumber(0, 65535), 4173)
  .option('--open', 'open it in the default browser')
  .action(serve);

const schemeToLearn = new Option('--scheme <scheme>', 'the link labels to learn')
  .choices(LEARNABLE_SCHEMES)
  .default('chartline');

program
  .command('train')
  .description('fine-tune the models on annotated notes, and score the new pack on held-out ones')
  .argument('<files...>', 'project files, or files, folders or zips in any format that convert reads')
  .requiredOption('--out <dir>', 'folder for the new model pack')
  .option('--dev <files...>', 'notes to score on; by default 15% of the others')
  .addOption(new Option('--models <dir>', 'the pack to start from').default(SHIPPED_MODELS, 'the shipped pack'))
  .option('--base <name>', 'start the encoder afresh from this BERT on Hugging Face')
  .addOption(schemeToLearn)
  .option('--epochs <n>', 'passes over the notes; REBEL makes half as many', wholeNumber(1, 1000), 4)
  .option('--seed <n>', 'seed of the split and the run', wholeNumber(0, 1_000_000), 1)
  .option('--work <dir>', 'folder for examples and checkpoints; by default OUT.work')
  .action(train);

program
  .command('prepare')
  .description('turn labelled notes into training examples')
  .argument('<files...>', '.note files, anything else that convert reads, or CoNLL-U for the parser')
  .addOption(
    new Option('--model <model>', 'the model to be trained').choices([...ENGINES, 'syntax']).makeOptionMandatory(),
  )
  .requiredOption('--base <dir>', "folder with the pretrained model's tokenizer.json and special-tokens.json")
  .requiredOption('--out <dir>', 'folder for examples.jsonl and labels.json')
  .addOption(schemeToLearn)
  .option('--hints <files...>', 'files labelled by other guidelines, from which the tagger learns types alone')
  .option('--cues <n>', 'add this many generated notes of "before" and "after" sentences', wholeNumber(0, 10_000))
  .option('--terms <dir>', 'lists of terms, some of which are swapped for one another in .note files')
  .option('--drills <n>', 'show the tagger every listed term this many times, out of context', wholeNumber(0, 100))
  .action(prepare);

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  console.error(`chartline: ${(error as Error).message}`);
  process.exitCode = 1;
}
