import type { Plan, Report, SkillIdentity } from '../format/types.js';
import { compareText, groupBy } from '../format/values.js';
import { compareVersions } from '../format/versions.js';
import { type Cause, isClientWide, PROBED_LAYERS } from './causes.js';
import { isBad, LAYERS, type Layer } from './counts.js';
import { type History, versionOf } from './history.js';
import { evidenceOn, hasLowerRate, isReported, type LayerView, layerView, type State } from './layers.js';
import { type Regression, regressionsOf } from './regressions.js';
import { Result } from './result.js';
import { isDecided, type Verdict } from './verdict.js';

/** One skill in one client, over all its versions: a cell of the overview. */
export class Cell {
  #layers: Record<Layer, LayerView> | undefined;

  constructor(
    readonly skill: SkillIdentity,
    readonly client: string,
    /** Newest version first; one with no version last. Empty if nobody has reported. */
    readonly results: Result[],
    /** Whether a plan wants this client. */
    readonly planned: boolean,
  ) {}

  /** Each layer's newest evidence, with the version that it is from. */
  get layers(): Record<Layer, LayerView> {
    this.#layers ??= layersOf(this.results, this.planned);
    return this.#layers;
  }

  /** The last layer with evidence of its own, or the first that failed: how far the skill was seen to get. */
  get reached(): LayerView | undefined {
    const seen = Object.values(this.layers).filter((view) => isReported(view) && view.state !== 'blocked');
    return seen.find((view) => view.state === 'failed') ?? seen.at(-1);
  }

  /** The result whose verdict stands for the cell: of those on the current revision, the newest decided or the newest. */
  get judged(): Result | undefined {
    const current = this.results.filter(
      ({ settings: [{ isCurrent, observations }] }) =>
        isCurrent && observations.some(({ count }) => count !== 'blocked'),
    );
    const results = current.length > 0 ? current : this.results;
    return results.find((result) => result.isDecided && this.#stillHolds(result.verdict)) ?? results[0];
  }

  /** A later version that gets past a probed layer ends a failure there. */
  #stillHolds(verdict: Verdict): boolean {
    const layer = PROBED_LAYERS.find((each) => each === verdict.layer);
    return layer ? this.layers[layer].seen.some(isBad) : isDecided(verdict);
  }

  get regressions(): Regression[] {
    return regressionsOf(this.results);
  }
}

/** The layers of some results of one skill and client, newest first. Give one result for a row of "versions over time". */
export function layersOf(results: readonly Result[], planned = false): Record<Layer, LayerView> {
  return {
    discovery: layerView(results, 'discovery'),
    install: layerView(results, 'install'),
    listing: layerView(results, 'listing'),
    selection: layerView(results, 'selection', planned),
    outcome: layerView(results, 'outcome', planned),
  };
}

const COMPARABLE: readonly State[] = ['passed', 'partial', 'mixed', 'failed'];

/** Everything that a registry has on one skill: a row of the overview. */
export class SkillResults {
  #cells: Cell[] | undefined;

  constructor(
    /** `skillKey` of the skill. */
    readonly key: string,
    /** As it was first spelled. */
    readonly skill: SkillIdentity,
    /** Oldest first, and none that is withdrawn. */
    readonly reports: Report[],
    /** Readable, and counted nowhere. */
    readonly withdrawn: Report[],
    /** Those that are not withdrawn, by id. */
    readonly plans: Plan[],
    private readonly plannedClients: ReadonlySet<string>,
    readonly history: History,
    /** What the configuration says that it does, by language. */
    readonly about: Partial<Record<string, string>>,
  ) {}

  /** The clients that have a report, by name. */
  get cells(): Cell[] {
    this.#cells ??= this.#grouped();
    return this.#cells;
  }

  #grouped(): Cell[] {
    const byClient = groupBy(this.reports, (report) => report.client.name);
    return [...byClient.keys()].sort().map((name) => {
      const byVersion = [...groupBy(byClient.get(name) ?? [], versionOf)];
      const results = byVersion.map(([version, own]) => new Result(this.skill, { name, version }, own, this.history));
      results.sort((a, b) => newestFirst(a.client.version, b.client.version));
      return new Cell(this.skill, name, results, this.plannedClients.has(name));
    });
  }

  /** The cell of any client. With no report, its layers are planned or untested. */
  cell(client: string): Cell {
    const reported = this.cells.find((cell) => cell.client === client);
    return reported ?? new Cell(this.skill, client, [], this.plannedClients.has(client));
  }

  /** The clients that a plan wants and that have no report at all. */
  get awaited(): string[] {
    const reported = new Set(this.cells.map((cell) => cell.client));
    return [...this.plannedClients].filter((client) => !reported.has(client)).sort();
  }

  /** By client, newest version first. */
  get results(): Result[] {
    return this.cells.flatMap((cell) => cell.results);
  }

  /** The layers on which clients' newest evidence differs. A gap or weak evidence is no difference. */
  get differences(): Layer[] {
    return differencesAmong(this.cells);
  }
}

export function differencesAmong(cells: readonly Cell[]): Layer[] {
  return LAYERS.filter((layer) => {
    const states = cells.map((cell) => cell.layers[layer].state);
    if (new Set(states.filter((state) => COMPARABLE.includes(state))).size > 1) return true;
    const mixed = cells.flatMap(({ layers, results }) => {
      const { state, version } = layers[layer];
      const result = state === 'mixed' && results.find(({ client }) => client.version === version);
      return (result && evidenceOn(result, layer)) || [];
    });
    return mixed.some((one) => mixed.some((other) => hasLowerRate(one, other)));
  });
}

function newestFirst(a: string | null, b: string | null): number {
  if (a === null || b === null) return Number(a === null) - Number(b === null);
  return compareVersions(b, a) || compareText(b, a);
}

/** What clients do to every skill, as these results show it. Each is said once, of the client. */
export function clientHabitsIn(results: readonly Result[]): ClientHabit[] {
  const seen = results.flatMap(({ client, observations }) =>
    observations.flatMap(({ cause }) => (cause && isClientWide(cause) ? { ...client, cause } : [])),
  );
  return [...groupBy(seen, ({ name, cause }) => `${name} ${cause}`).values()].flatMap((own) => {
    const [newest] = own.sort((a, b) => newestFirst(a.version, b.version));
    return newest ? { client: { name: newest.name, version: newest.version }, cause: newest.cause } : [];
  });
}

export interface ClientHabit {
  /** With the newest version in which it was seen. */
  client: Result['client'];
  cause: Cause;
}
