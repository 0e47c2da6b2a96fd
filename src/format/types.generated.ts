// Generated from src/format/schemas by `npm run generate`.

/**
 * What happened when one skill was tried in one client at one exact version.
 */
export interface Report {
  /**
   * Where an editor finds this schema. It is ignored.
   */
  $schema?: string;
  /**
   * The version of this format.
   */
  schemaVersion: 1;
  /**
   * The file's name without `.json`: 8 to 128 of a-z, 0-9, `.`, `_` and `-`.
   */
  id: string;
  /**
   * When the test was run: a date, or a date and time with an offset.
   */
  testedAt: string;
  /**
   * The GitHub login of whoever sent the report, without `@`.
   */
  reporter?: string;
  /**
   * How the report came to be.
   */
  origin?: {
    /**
     * Who or what wrote it.
     * `manual`: The tester wrote it.
     * `recorded`: skill-compat observed it, in a probe or a transcript.
     * `imported`: It was converted from another tool's file.
     * `transcribed`: It was written up from someone else's public record.
     */
    kind: 'manual' | 'recorded' | 'imported' | 'transcribed';
    /**
     * The public record that it came from. A transcribed report needs one.
     */
    url?: string;
    /**
     * The tool that recorded it, or whose file was imported.
     */
    tool?: string;
    /**
     * True if the skill's own author ran the test.
     */
    bySkillAuthor?: boolean;
  };
  /**
   * The skill. Its source and its name together identify it.
   */
  skill: {
    /**
     * The `name` in the frontmatter of SKILL.md.
     */
    name: string;
    /**
     * Where the skill is published: `owner/repo` on GitHub, `npm:package`, or an https address. Letter case is ignored.
     */
    source: string;
    /**
     * The digest of the skill's whole folder at the source, never of SKILL.md alone. `skill-compat doctor` prints a folder's digest.
     */
    digest?: string;
    /**
     * For a folder with CRLF line ends: the digest of its exact bytes, as older reports have it.
     */
    rawDigest?: string;
    /**
     * A commit of the source, as 7 or more lower-case hex digits.
     */
    commit?: string;
    /**
     * The date and time of `commit`.
     */
    committedAt?: string;
  };
  /**
   * The agent client.
   */
  client: {
    /**
     * The client, as a lower-case slug. A product with version numbers of its own has a slug of its own.
     */
    name: string;
    /**
     * The exact version, from the client's `--version`. A report with a listing or a run needs it.
     */
    version?: string;
    /**
     * The operating system.
     * `linux`: Linux, outside WSL.
     * `macos`: macOS.
     * `windows`: Windows, outside WSL.
     * `wsl`: Linux inside the Windows Subsystem for Linux.
     * `other`: Any other system.
     */
    os?: 'linux' | 'macos' | 'windows' | 'wsl' | 'other';
    /**
     * The model's id.
     */
    model?: string;
    /**
     * How the client was used.
     * `interactive`: A conversation in the terminal.
     * `headless`: One command, with nobody to answer prompts.
     * `ide`: An editor or its extension.
     * `app`: A desktop, web or mobile application.
     * `sdk`: A program that uses the client's library.
     */
    surface?: 'interactive' | 'headless' | 'ide' | 'app' | 'sdk';
    /**
     * What differed from the defaults.
     *
     * Items: One setting or flag.
     */
    settings?: string[];
    /**
     * The skills that were installed beside this one.
     *
     * Items: One skill's name.
     */
    otherSkills?: string[];
    /**
     * The sets of skills that were installed with it.
     *
     * Items: One set.
     */
    beside?: {
      /**
       * Where the skill is published: `owner/repo` on GitHub, `npm:package`, or an https address. Letter case is ignored.
       */
      source: string;
      /**
       * How many of its skills were installed beside this one.
       */
      skills: number;
    }[];
  };
  /**
   * The installer and its exact version. A report with `discovery` needs it.
   */
  installer?: string;
  /**
   * What stopped the test before any task was sent.
   */
  block?: {
    /**
     * Whose problem it was. It is never the skill's.
     * `account`: Sign-in, quota or rate limit.
     * `platform`: An outage or a network failure.
     * `local`: Something on the tester's machine.
     * `unknown`: The test was stopped from outside, and the cause is not known.
     */
    kind: 'account' | 'platform' | 'local' | 'unknown';
    /**
     * The error, as the client showed it.
     */
    message: string;
  };
  /**
   * Layer 1: whether the installer's command found the skill.
   */
  discovery?: {
    /**
     * What was observed.
     * `found`: The installer listed the skill.
     * `not-found`: The installer ran and did not list the skill.
     */
    status: 'found' | 'not-found';
    /**
     * The command that was run.
     */
    command?: string;
    /**
     * What the installer said was wrong.
     */
    error?: string;
    /**
     * Why the layer fell short, if that is known.
     * `defect`: The installer or client refuses something in the skill. `defect` says what.
     * `description-too-long`: The client drops a skill with so long a description.
     * `not-searched`: The installer does not look in the folder that the skill is in.
     * `internal`: The skill asks the installer to take it only when it is named.
     * `name-collision`: Another skill has the same name or folder.
     * `files-left-out`: The installer left out a file that the skill needs.
     * `built-in-name`: The client's own skill of the same name hides it.
     * `crowded-out`: The listing had no room beside the other skills. Alone, it fits.
     * `description-limit`: The client cuts a description of this length, even alone.
     * `names-only`: The client lists every skill without its description.
     * `manual-only`: The skill asks to be loaded only when it is called by name.
     * `paths`: The skill asks to be offered only once a file matches its `paths`.
     * `plugin-name-too-long`: Joined to the name of its plugin, the name is too long.
     * `plugin-refused`: The client refuses to install the plugin that holds the skill.
     * `plugin-empty`: The client installs the plugin, and lists none of its skills.
     */
    cause?:
      | 'defect'
      | 'description-too-long'
      | 'not-searched'
      | 'internal'
      | 'name-collision'
      | 'files-left-out'
      | 'built-in-name'
      | 'crowded-out'
      | 'description-limit'
      | 'names-only'
      | 'manual-only'
      | 'paths'
      | 'plugin-name-too-long'
      | 'plugin-refused'
      | 'plugin-empty';
    /**
     * With the cause `defect`: the rule under which `skill-compat doctor` reports it.
     */
    defect?: string;
  };
  /**
   * Layer 2: whether the files are on disk.
   */
  install?: {
    /**
     * What was observed.
     * `identical`: The installed folder was compared with the source and is the same.
     * `present`: The files are there, but were not compared with the source.
     * `differs`: The installed folder was compared with the source and is not the same.
     * `misplaced`: The files landed in a folder that this client does not read.
     * `missing`: The files did not land, whatever the installer printed.
     */
    status: 'identical' | 'present' | 'differs' | 'misplaced' | 'missing';
    /**
     * What put the files there.
     * `installer`: An installer such as the `skills` command put the files there.
     * `plugin`: The client's plugin system put the files there.
     * `manual`: The tester copied the files.
     */
    method?: 'installer' | 'plugin' | 'manual';
    /**
     * True if the client reaches the folder through a symbolic link.
     */
    symlink?: boolean;
    /**
     * Where it was installed.
     * `project`: Inside the project's folder.
     * `global`: Inside the user's home folder.
     */
    scope?: 'project' | 'global';
    /**
     * The installed folder, relative to the project or starting with `~`.
     */
    path?: string;
    /**
     * The digest of the installed folder. `skill-compat doctor` prints a folder's digest.
     */
    digest?: string;
    /**
     * Steps beyond the skill's README. An empty list says that the README sufficed.
     *
     * Items: One step.
     */
    extraSetup?: string[];
    /**
     * The files that SKILL.md needs and the installer did not copy.
     *
     * Items: One file's path in the skill.
     */
    leftOut?: string[];
    /**
     * Why the layer fell short, if that is known.
     * `defect`: The installer or client refuses something in the skill. `defect` says what.
     * `description-too-long`: The client drops a skill with so long a description.
     * `not-searched`: The installer does not look in the folder that the skill is in.
     * `internal`: The skill asks the installer to take it only when it is named.
     * `name-collision`: Another skill has the same name or folder.
     * `files-left-out`: The installer left out a file that the skill needs.
     * `built-in-name`: The client's own skill of the same name hides it.
     * `crowded-out`: The listing had no room beside the other skills. Alone, it fits.
     * `description-limit`: The client cuts a description of this length, even alone.
     * `names-only`: The client lists every skill without its description.
     * `manual-only`: The skill asks to be loaded only when it is called by name.
     * `paths`: The skill asks to be offered only once a file matches its `paths`.
     * `plugin-name-too-long`: Joined to the name of its plugin, the name is too long.
     * `plugin-refused`: The client refuses to install the plugin that holds the skill.
     * `plugin-empty`: The client installs the plugin, and lists none of its skills.
     */
    cause?:
      | 'defect'
      | 'description-too-long'
      | 'not-searched'
      | 'internal'
      | 'name-collision'
      | 'files-left-out'
      | 'built-in-name'
      | 'crowded-out'
      | 'description-limit'
      | 'names-only'
      | 'manual-only'
      | 'paths'
      | 'plugin-name-too-long'
      | 'plugin-refused'
      | 'plugin-empty';
    /**
     * With the cause `defect`: the rule under which `skill-compat doctor` reports it.
     */
    defect?: string;
  };
  /**
   * Layer 2: whether the client offers the skill to its model.
   */
  listing?: {
    /**
     * What was observed.
     * `full`: The model was offered the name and the whole description.
     * `shortened`: The model was offered the name and part of the description.
     * `name-only`: The model was offered the name and no description.
     * `hidden`: The client kept the skill from the model because the skill asks for that.
     * `absent`: The client did not offer the skill to the model.
     */
    status: 'full' | 'shortened' | 'name-only' | 'hidden' | 'absent';
    /**
     * Where that was seen.
     */
    evidence?: string;
    /**
     * Why the layer fell short, if that is known.
     * `defect`: The installer or client refuses something in the skill. `defect` says what.
     * `description-too-long`: The client drops a skill with so long a description.
     * `not-searched`: The installer does not look in the folder that the skill is in.
     * `internal`: The skill asks the installer to take it only when it is named.
     * `name-collision`: Another skill has the same name or folder.
     * `files-left-out`: The installer left out a file that the skill needs.
     * `built-in-name`: The client's own skill of the same name hides it.
     * `crowded-out`: The listing had no room beside the other skills. Alone, it fits.
     * `description-limit`: The client cuts a description of this length, even alone.
     * `names-only`: The client lists every skill without its description.
     * `manual-only`: The skill asks to be loaded only when it is called by name.
     * `paths`: The skill asks to be offered only once a file matches its `paths`.
     * `plugin-name-too-long`: Joined to the name of its plugin, the name is too long.
     * `plugin-refused`: The client refuses to install the plugin that holds the skill.
     * `plugin-empty`: The client installs the plugin, and lists none of its skills.
     */
    cause?:
      | 'defect'
      | 'description-too-long'
      | 'not-searched'
      | 'internal'
      | 'name-collision'
      | 'files-left-out'
      | 'built-in-name'
      | 'crowded-out'
      | 'description-limit'
      | 'names-only'
      | 'manual-only'
      | 'paths'
      | 'plugin-name-too-long'
      | 'plugin-refused'
      | 'plugin-empty';
    /**
     * With the cause `defect`: the rule under which `skill-compat doctor` reports it.
     */
    defect?: string;
  };
  /**
   * The tasks that were sent, one entry for each attempt.
   *
   * Items: One task, sent once.
   */
  runs?: {
    /**
     * What was asked.
     */
    task: {
      /**
       * The message that was sent, character for character unless `fidelity` says otherwise.
       */
      text: string;
      /**
       * How exact `text` is.
       * `verbatim`: The text is exactly what was sent.
       * `summary-only`: The text describes the task, so the run cannot be replayed.
       */
      fidelity: 'verbatim' | 'summary-only';
      /**
       * Whether the task pointed at the skill.
       * `unnamed`: The task does not mention the skill, or skills at all.
       * `hinted`: The task says something like "check your skills", or has the name in passing.
       * `named`: The task calls the skill by name.
       * `unknown`: It is not known whether the task named the skill.
       */
      naming: 'unnamed' | 'hinted' | 'named' | 'unknown';
      /**
       * What should happen. Default: `select`.
       * `select`: The skill should be selected for this task.
       * `ignore`: The skill should stay out of this task.
       */
      expect?: 'select' | 'ignore';
      /**
       * True if this was not the conversation's first message.
       */
      laterTurn?: boolean;
      /**
       * What else the model had: attachments, open files, earlier turns.
       */
      context?: string;
      /**
       * The planned task that was run, as `<plan id>#<task id>`.
       */
      plan?: string;
      /**
       * What the client was allowed to do.
       */
      allow?: {
        /**
         * Writing files. Default: false.
         */
        write?: boolean;
        /**
         * Using the network, apart from the model's own service. Default: false.
         */
        network?: boolean;
        /**
         * Running commands. Default: false.
         */
        commands?: boolean;
      };
    };
    /**
     * True if the task was run with the skill not installed, for comparison.
     */
    baseline?: boolean;
    /**
     * What ended the run from outside. An error that the client recovered from is no block.
     */
    block?: {
      /**
       * Whose problem it was. It is never the skill's.
       * `account`: Sign-in, quota or rate limit.
       * `platform`: An outage or a network failure.
       * `local`: Something on the tester's machine.
       * `unknown`: The test was stopped from outside, and the cause is not known.
       */
      kind: 'account' | 'platform' | 'local' | 'unknown';
      /**
       * When the run was stopped.
       * `before-start`: The model never began on the task.
       * `mid-run`: The model had begun when the run was stopped.
       */
      stage: 'before-start' | 'mid-run';
      /**
       * The error, as the client showed it.
       */
      message: string;
    };
    /**
     * Layer 3: whether the client chose the skill. Leave it out if that was not observed.
     */
    selection?: {
      /**
       * What was observed.
       * `selected`: The skill's text reached the model.
       * `not-selected`: The model worked on the task and never asked for the skill.
       * `attempted`: The client asked for the skill, and its text never arrived.
       */
      status: 'selected' | 'not-selected' | 'attempted';
      /**
       * What was seen: a tool call, a file read, or the model's own word.
       */
      evidence: string;
    };
    /**
     * Layer 4: how the task ended. Leave it out if the run was blocked or nobody judged it.
     */
    outcome?: {
      /**
       * The final status.
       * `complete`: Everything that the task asked for was delivered.
       * `partial`: The result is usable, but something that was asked for is missing.
       * `failed`: No usable result. That includes running out of time or turns after the model began.
       * `awaiting-input`: The run ended on a question that the person has to answer.
       */
      status: 'complete' | 'partial' | 'failed' | 'awaiting-input';
      /**
       * What was delivered, and what was not.
       */
      summary: string;
      /**
       * The success checks. For a planned task, all of the plan's.
       *
       * Items: One check.
       */
      checks?: {
        /**
         * What was checked.
         */
        text: string;
        /**
         * Whether the result met it.
         */
        met: boolean;
        /**
         * Who judged it.
         * `machine`: The plan's check was computed.
         * `model`: A model read the answer.
         * `person`: A person read the answer.
         */
        by?: 'machine' | 'model' | 'person';
        /**
         * What showed that, in short.
         */
        evidence?: string;
      }[];
      /**
       * The model that judged the checks marked `model`.
       */
      judge?: string;
    };
    /**
     * What the run cost.
     */
    usage?: {
      /**
       * Wall-clock time.
       */
      seconds?: number;
      /**
       * Input and output tokens together.
       */
      tokens?: number;
      /**
       * The model's turns.
       */
      turns?: number;
      /**
       * Tool calls.
       */
      toolCalls?: number;
    };
  }[];
  /**
   * The earlier report that this one retests.
   */
  follows?: {
    /**
     * The earlier report's id.
     */
    report: string;
    /**
     * How the two are related.
     * `repeat`: The same test, run again.
     * `narrowed`: A smaller task. Its pass is no pass of the full task.
     * `after-fix`: The same task, after the skill, the client or the set-up changed.
     */
    as: 'repeat' | 'narrowed' | 'after-fix';
  };
  /**
   * One tester's judgement. It changes no count.
   */
  scores?: {
    /**
     * How easy the skill was to install, from 0 to 5.
     */
    install?: number;
    /**
     * How well it was selected, and stayed out, from 0 to 5.
     */
    trigger?: number;
    /**
     * How much better the result was than the baseline, from 0 to 10.
     */
    output?: number;
    /**
     * How good its documentation is, from 0 to 5.
     */
    docs?: number;
    /**
     * The reasons for the scores.
     */
    notes: string;
  };
  /**
   * Short supporting material.
   *
   * Items: One attachment.
   */
  attachments?: {
    /**
     * What it is.
     * `log`: An excerpt of a log.
     * `output`: An excerpt of what the model produced.
     * `link`: An http or https address.
     * `note`: A remark by the tester.
     */
    kind: 'log' | 'output' | 'link' | 'note';
    /**
     * The text, or for a link its http or https address.
     */
    value: string;
  }[];
  /**
   * What this report does not show: at least one thing.
   *
   * Items: One limit, such as "One task, one run."
   */
  limits: string[];
  /**
   * Takes the file out of every count. It stays readable.
   */
  withdrawn?: {
    /**
     * Why it no longer stands.
     */
    reason: string;
  };
}

/**
 * Tasks and their success checks, published before anyone runs them. A plan holds no result.
 */
export interface Plan {
  /**
   * Where an editor finds this schema. It is ignored.
   */
  $schema?: string;
  /**
   * The version of this format.
   */
  schemaVersion: 1;
  /**
   * The file's name without `.json`: up to 128 of a-z, 0-9, `.`, `_` and `-`.
   */
  id: string;
  /**
   * What the plan tests, in a few words.
   */
  title: string;
  /**
   * The skill to test.
   */
  skill: {
    /**
     * The `name` in the frontmatter of SKILL.md.
     */
    name: string;
    /**
     * Where the skill is published: `owner/repo` on GitHub, `npm:package`, or an https address. Letter case is ignored.
     */
    source: string;
  };
  /**
   * The clients that results are wanted for; any client may report. Default: the registry's.
   *
   * Items: The client, as a lower-case slug. A product with version numbers of its own has a slug of its own.
   */
  clients?: string[];
  /**
   * What the tasks need. It is a request, which whoever runs them has to grant.
   */
  allow?: {
    /**
     * Writing files. Default: false.
     */
    write?: boolean;
    /**
     * Using the network, apart from the model's own service. Default: false.
     */
    network?: boolean;
    /**
     * Running commands. Default: false.
     */
    commands?: boolean;
  };
  /**
   * How many times to run each task. Default: 1.
   */
  repeats?: number;
  /**
   * True if each task should also be run with the skill not installed.
   */
  baseline?: boolean;
  /**
   * Other skills to install too, in the baseline runs as well.
   *
   * Items: A source's skills, or one of them.
   */
  beside?: {
    /**
     * Where the skill is published: `owner/repo` on GitHub, `npm:package`, or an https address. Letter case is ignored.
     */
    source: string;
    /**
     * The `name` in the frontmatter of SKILL.md.
     */
    name?: string;
    /**
     * A commit of the source, as 7 or more lower-case hex digits.
     */
    commit?: string;
  }[];
  /**
   * The tasks.
   *
   * Items: One task.
   */
  tasks: {
    /**
     * Names the task within the plan: a-z, 0-9, `.`, `_` and `-`.
     */
    id: string;
    /**
     * The message to send, character for character. It must not name the skill.
     */
    text: string;
    /**
     * What should happen. Default: `select`.
     * `select`: The skill should be selected for this task.
     * `ignore`: The skill should stay out of this task.
     */
    expect?: 'select' | 'ignore';
    /**
     * Put into the project before the task, by their paths there. Each is its text, or `{ "path", "sha256" }` for a file in the source of the skill.
     */
    files?: {
      /**
       * The file's text, or where it is in the skill's source.
       */
      [k: string]:
        | string
        | {
            /**
             * From the skill's folder, or else from the top of its repository.
             */
            path: string;
            /**
             * The SHA-256 of the file's bytes, in hex.
             */
            sha256: string;
          };
    };
    /**
     * What a good result shows. Three to five are best. Each is a sentence for a person or a model to judge, or an object for the machine.
     *
     * Items: A sentence for a person or a model to judge, or an object for the machine.
     */
    checks?: (
      | string
      | {
          /**
           * What is checked, in words.
           */
          text: string;
          /**
           * How the machine decides.
           * `contains`: The answer, or `file`, has the text in `value`.
           * `matches`: The answer, or `file`, has a match of the regular expression in `value`.
           * `valid-json`: The answer, or `file`, is JSON, and fits the JSON Schema in `value` if there is one.
           * `file-exists`: `file` is in the project.
           * `tool-used`: The client called the tool in `value`.
           * `command`: The command in `value` exits with 0 in the project. The plan must allow `commands`.
           */
          kind: 'contains' | 'matches' | 'valid-json' | 'file-exists' | 'tool-used' | 'command';
          /**
           * The text, regular expression, JSON Schema, tool or command.
           */
          value?:
            | string
            | {
                [k: string]: unknown;
              };
          /**
           * A path in the project. Default: the final answer.
           */
          file?: string;
          /**
           * True if the check is met when that is not so.
           */
          not?: boolean;
        }
    )[];
  }[];
  /**
   * Takes the file out of every count. It stays readable.
   */
  withdrawn?: {
    /**
     * Why it no longer stands.
     */
    reason: string;
  };
}

/**
 * The optional `skill-compat.yml` of a registry.
 */
export interface Config {
  /**
   * Where an editor finds this schema. It is ignored.
   */
  $schema?: string;
  /**
   * The registry's name, shown on its site.
   */
  title?: string;
  /**
   * The GitHub repository, for links. Default: the git remote.
   */
  repository?: string;
  /**
   * The skills that the schedule probes and, without `acceptsAnySkill`, the only ones that the registry accepts.
   *
   * Items: One skill, or with no name every skill of a source.
   */
  skills?: {
    /**
     * Where the skill is published: `owner/repo` on GitHub, `npm:package`, or an https address. Letter case is ignored.
     */
    source: string;
    /**
     * The `name` in the frontmatter of SKILL.md.
     */
    name?: string;
    /**
     * A commit of the source, as 7 or more lower-case hex digits.
     */
    commit?: string;
    /**
     * One line on what the skill does, for the site and its search: in English, or by language.
     */
    about?:
      | string
      | {
          /**
           * In English.
           */
          en?: string;
          /**
           * In Chinese.
           */
          zh?: string;
        };
  }[];
  /**
   * Reports and plans may also be about skills that `skills` does not list.
   */
  acceptsAnySkill?: boolean;
  /**
   * The clients that results are wanted for. Default: the known ones.
   *
   * Items: One client.
   */
  clients?: {
    /**
     * The client, as a lower-case slug. A product with version numbers of its own has a slug of its own.
     */
    name: string;
    /**
     * Results from a lower version than this are stale.
     */
    retestBefore?: string;
  }[];
  /**
   * A result that is older than this is stale. Default: 90.
   */
  staleAfterDays?: number;
  /**
   * Settings of the privacy rules.
   */
  privacy?: {
    /**
     * Values that may be published although they look private.
     *
     * Items: One exact value.
     */
    allow?: string[];
  };
  /**
   * Where `doctor` starts to give advice. They change no load defect.
   */
  doctor?: {
    /**
     * The longest description. Default: 1024.
     */
    descriptionCharacters?: number;
    /**
     * The longest description and `when_to_use` together. Default: 1536.
     */
    listingCharacters?: number;
    /**
     * The largest share of their words that two skills' descriptions may have in common. Default: 50.
     */
    overlapPercent?: number;
    /**
     * The longest body, in lines. Default: 500.
     */
    bodyLines?: number;
    /**
     * The longest body, in estimated tokens. Default: 5000.
     */
    bodyTokens?: number;
    /**
     * The most links from SKILL.md to a reference. Default: 1.
     */
    referenceDepth?: number;
    /**
     * The longest reference with no contents list, in lines. Default: 100.
     */
    referenceLines?: number;
    /**
     * The most words such as ALWAYS and NEVER within ten lines. Default: 5.
     */
    emphaticWords?: number;
    /**
     * The longest block that two skills may share, in estimated tokens. Default: 60.
     */
    repeatedTokens?: number;
  };
}
