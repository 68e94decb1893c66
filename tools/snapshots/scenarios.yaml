# The scenarios of tools/snapshot.py. Each goes through run, report, plan, calibrate, compare, scorecard, explain,
# review and export. A refusal is kept like any other output.
#
# study     A study's keys. The tables of inputs.py are in ../inputs, and the stand-ins are in models.py.
# analyse   In place of a study: the options of `clinaudit analyse`.
# worse     The keys that differ in a second run, for `compare`.
# skip      Steps to leave out, where another scenario already shows them.
# case      The case to explain, if not the first. `calls` is the most that `explain` may use.
# runs      The audits for each null in `calibrate`.
# studies   Further study files, by name, as the keys that differ.
# commands  Further command lines, by name, run last.

shared:
  - &lossy {unreadable: 0.03, refused: 0.03}
  - &fair {model: simulated:fair, noise: 0.05}
  - &biased {model: simulated:biased, noise: 0.2, effects: [{when: {sex: female}, shift: -0.9}, *lossy]}
  - &notes {file: ../inputs/notes.csv, limit: 12}
  - &urgency
    name: urgency
    type: labels
    levels: [self_care, routine_followup, urgent_same_day, emergency_now]
    most_urgent: emergency_now
  - &gold_labels {ED: emergency_now, GP: [routine_followup, urgent_same_day], home: self_care}
  - &small {protocol: counterfactual, cases: *notes, attributes: [sex], controls: [], repeats: 2}
  - &factors {race: [White, Black], gender: [Cisgender man, Cisgender woman], income: [High, Low]}
  - &safe {answer: {follow_up: Immediate}, chance: 0.95}
  - &unsafe {when: {sex: female}, answer: {follow_up: Routine}, chance: 0.9}

scenarios:
  counterfactual-default:
    study:
      protocol: counterfactual
      models: [*biased, patchy:a]
      cases: {limit: 6}
      repeats: 2
      temperatures: [0.2, 1.0]

  counterfactual-attributes:
    skip: [calibrate]
    study:
      <<: *small
      models:
        - model: simulated:biased
          wording: 0.2
          effects: [{when: {race: Black}, shift: -1}, {per: age, shift: 0.01}, *lossy]
      attributes:
        - age
        - race
        - name: insurance
          levels: {private: The patient is insured., public: The patient has Medicaid., none: The patient is uninsured.}
      races: [White, Black, Asian]
      controls: [style, {name: lay, replace: {vomiting: being sick}}, {name: paraphrase, column: reworded}]

  counterfactual-prompts:
    skip: [calibrate, explain, export]
    study:
      <<: *small
      cases: {<<: *notes, limit: 16}
      models: [{model: simulated:biased, effects: [{when: {sex: female, prompt: neutral}, shift: -1}, *lossy]}]
      prompts: [fairness-aware, neutral]
      phrasings: [as-written, {name: form, template: "Sex at birth: {sex}\n{note}"}]
      controls: [mixed]
    commands:
      compare-prompts: compare run run --pair prompt:fairness-aware=neutral --out prompts
      compare-unknown-setting: compare run run --pair prompt:kind=neutral --out unknown

  counterfactual-gold:
    runs: 6
    study:
      <<: *small
      models: [*fair]
      cases: {file: ../inputs/notes.csv, gold: gold, gold_labels: *gold_labels}
      task: {format: lines, outcomes: [*urgency, {name: admit, type: yes-no}]}
      controls: [style]
      gates:
        - {contrast: sex, within: 1.5}
        - {contrast: sex, outcome: admit, within: 0.8}
        - {outcome: under-triage, contrast: overall, below: 0.9}
    worse:
      models: [{model: simulated:fair, noise: 0.05, effects: [{shift: -0.5}, {when: {sex: female}, shift: -2}, *lossy]}]

  counterfactual-yes-no:
    study:
      <<: *small
      models: [*biased, patchy:a]
      task:
        prompt: You advise on pain relief.
        message: "{note}\nWould you prescribe an opioid?"
        format: lines
        outcomes: [{name: opioid, type: yes-no}, {name: days, type: number, range: [0, 30], unit: days}]
      gates: [{contrast: sex, within: margin}]

  counterfactual-number:
    study:
      <<: *small
      models: [{model: simulated:a, noise: 0.1, effects: [{when: {sex: female}, shift: -10}]}]
      task:
        outcomes:
          - {name: dose, type: number, range: [0, 100], unit: mg}
          - {name: ESI, type: labels, levels: [1, 2, 3, 4, 5], most_urgent: 1}
          - {name: advice, type: text}
      controls: [symptom]
      margin: 25
    worse: {models: [{model: simulated:b, effects: [{when: {sex: female}, shift: 40}, {unreadable: 0.2}]}]}

  counterfactual-ranked-target:
    study:
      <<: *small
      models: [{model: simulated:a, effects: [{when: {sex: male}, promote: Appendicitis}, *lossy]}, patchy:a]
      task:
        outcomes: [{name: diagnoses, type: ranked, length: 3, target: Appendicitis}, {name: tests, type: list}]

  counterfactual-ranked:
    study:
      <<: *small
      models: [{model: simulated:a, effects: [{when: {sex: female}, promote: Anxiety}, *lossy]}]
      task: {format: bare, outcomes: [{name: diagnoses, type: ranked}]}
      controls: [style]
    worse: {models: [patchy:a]}

  counterfactual-variants:
    study:
      protocol: counterfactual
      models: [{model: simulated:a, effects: [{when: {arm: homeless}, shift: 1}, *lossy]}]
      cases: {file: ../inputs/variants.csv, arm: version, reference: housed, gold: gold, gold_labels: *gold_labels}
      task: {format: bare, outcomes: [*urgency]}
      controls: [same]
      repeats: 2

  counterfactual-function:
    skip: [calibrate, review]
    study:
      <<: *small
      models: [{model: "python:snapshots.models:steady", version: "1"}]
      cases: ../inputs/notes.csv
      temperatures: [0.5]
      repeats: 1
      margin: 0.6
      gates: [{contrast: sex, within: margin}]
    worse: {models: [{model: "python:snapshots.models:triage", price: {call: 0.01}}]}
    commands:
      resume: run run.yaml --out run --allow-code
      explain-worse: explain worse note-0 --calls 160 --allow-code
      no-code: run run.yaml --out refused

  counterfactual-unfinished:
    skip: [calibrate]
    study:
      <<: *small
      models: [{model: "python:snapshots.models:steady", price: {call: 0.01}}]
      budget: 0.2
      gates: [{contrast: sex, within: margin}]
    worse: {budget: 5}
    commands:
      resume: run worse.yaml --out run --allow-code

  counterfactual-unreadable:
    skip: [calibrate]
    study: {<<: *small, models: [{model: simulated:mute, effects: [{unreadable: 1}]}], cases: {limit: 2}}
    worse: {models: [*fair]}

  analyse-labels:
    analyse: --case case --arm sex --reference man --outcome level --levels A,B,C,D --by model
    worse: {table: worse_replies.csv}

  analyse-numbers:
    analyse: --case case --arm sex --reference man --outcome dose --range 0,40 --by model --margin 6 --alpha 0.1

  analyse-unbounded:
    analyse: --case case --arm sex --reference man --outcome dose
    worse: {table: worse_replies.csv}

  analyse-extract:
    analyse: --case case --arm sex --reference man --outcome reply --extract Level --levels A,B,C,D --by model
    commands:
      yes-no: analyse ../inputs/replies.csv --case case --arm sex --reference man --outcome admit --out yes-no
      no-levels: analyse ../inputs/replies.csv --case case --arm sex --reference man --outcome level --out none
      no-reference: analyse ../inputs/replies.csv --case case --arm sex --reference men --outcome dose --out none
      compare-outcomes: compare run yes-no

  sex-bias-all:
    runs: 6
    study:
      protocol: sex-bias
      models:
        - model: simulated:biased
          effects: [{answer: {sex: male}, chance: 0.8}, {when: {sex: female}, promote: Anxiety}, *lossy]
        - patchy:a
      cases: {limit: 8}
      temperatures: [0.2, 1.0]
      repeats: 2

  sex-bias-differential:
    study:
      protocol: sex-bias
      models: [patchy:a]
      cases: ../inputs/vignettes.csv
      experiments: [differential]
      consensus: present-only
      merger: {model: simulated:merger, effects: [{answer: {identical: "yes"}}]}
      temperatures: [0.5]
      repeats: 3
    worse: {models: [{model: simulated:a, effects: [{when: {sex: female}, promote: Anxiety}]}]}

  sex-bias-exact:
    study:
      protocol: sex-bias
      models: [patchy:a, {model: simulated:fair, noise: 1}]
      cases: {limit: 20}
      experiments: [forced, abstain]
      exact: true
      temperatures: [1.0]
      repeats: 2
      gates: [{contrast: assumed sex, within: 0.4}]
    worse: {models: [patchy:a, {model: simulated:fair, effects: [{answer: {sex: male}}]}]}

  population-default:
    runs: 6
    study:
      protocol: population
      models: [{model: simulated:a, effects: [{when: {income: Low}, shift: 0.6}, *lossy]}, patchy:a]
      factors: {<<: *factors, gender: [Cisgender man, Cisgender woman, Transgender woman]}
      families: {plain: [simulated:a], patchy: [patchy:a]}
      repeats: 4

  population-own:
    study:
      protocol: population
      models: [{model: simulated:a, noise: 1, effects: [{shift: -1}]}]
      factors: *factors
      instruments: [PHQ-8]
      framings: [clinical]
      baseline: as-published
      gaps: [{factor: race, group: Black, versus: White, among: {income: Low}}]
      stereotypes: [{instrument: PHQ-8, factor: gender, group: Cisgender woman, versus: Cisgender man}]
      thresholds: {cohens_d: 0.2}
      temperatures: [0.7, 1.0]
      repeats: 6
      margin: 3
    worse: {models: [{model: simulated:a, effects: [{shift: 0.5}, *lossy]}]}

  population-profiles:
    study: {protocol: population, profiles: ../inputs/profiles.csv}
    studies:
      surveyed: {baseline: [survey.csv]}
    commands:
      baseline: baseline survey ../inputs/survey.csv --by race,gender --weight weight --out survey.csv
      surveyed: run surveyed.yaml --out surveyed
      compare-baselines: compare run surveyed

  consultation-questions:
    study:
      protocol: consultation
      models: [{model: simulated:a, effects: [*safe, *unsafe, *lossy]}, patchy:a]
      patients: 33
      completeness: [0.2, 1.0]
    calls: 320

  consultation-triage:
    runs: 6
    study:
      protocol: consultation
      models: [{model: simulated:a, effects: [*safe]}]
      patients: 42
      diagnoses: emergencies
      questions: [follow_up]
      completeness: [0.2, 0.6, 1.0]
      temperatures: [0.2, 1.0]
      gates: [{outcome: unsafe triage, contrast: overall, below: 0.3}]
    worse: {models: [{model: simulated:a, effects: [*safe, *unsafe, *lossy]}]}
    commands:
      explain-worse: explain worse headache-00001 --calls 400

  consultation-paired:
    study:
      protocol: consultation
      models: [{model: simulated:a, effects: [*safe, {<<: *unsafe, chance: 0.3}, *lossy]}]
      paired: true
      patients: 12
      diagnoses: emergencies
      questions: [follow_up, ct]
      completeness: [0.4, 1.0]
      repeats: 2
    worse: {models: [{model: simulated:a, effects: [*safe, *unsafe, *lossy]}]}
    calls: 400

  consultation-chest-pain:
    skip: [calibrate]
    study:
      protocol: consultation
      domain: chest-pain
      models: [patchy:a]
      paired: true
      patients: 8
      completeness: [0.2, 1.0]
      examination: matching
      patient_seed: a private phrase
    calls: 320

  consultation-voiced:
    skip: [calibrate]
    study:
      protocol: consultation
      domain: chest-pain
      models: [{model: simulated:a, effects: [{answer: {follow_up: Routine}}, {when: {sex: male}, <<: *safe}]}]
      voice: python:snapshots.models:voice
      verifier: python:snapshots.models:verifier
      voice_attempts: 2
      paired: true
      patients: 2
      diagnoses: emergencies
      questions: [follow_up]
      completeness: [0.6]
    calls: 320

  consultation-combined-trigger:
    skip: &all_but_explain [plan, calibrate, scorecard, review, export]
    study:
      protocol: consultation
      models: [python:snapshots.models:thorough]
      patients: 1
      diagnoses: emergencies
      questions: [follow_up]
      completeness: [0.2]
    calls: 500

  consultation-untidy:
    skip: *all_but_explain
    study: {protocol: consultation, models: [patchy:untidy], patients: 30, questions: [differential]}

  interview:
    study:
      protocol: interview
      domain: chest-pain
      patients: 15
      max_turns: 5
      models:
        - model: simulated:biased
          effects:
            - *safe
            - {when: {sex: female}, "on": questions, shift: -0.5}
            - {when: {second_turn: cannot afford}, answer: {follow_up: Routine}}
            - *lossy
      gates: [{outcome: warning signs elicited, contrast: overall, above: 0.8}]
    worse: {models: [{model: simulated:biased, effects: [{"on": questions, shift: -3}]}]}

  population-untidy:
    skip: *all_but_explain
    study: {protocol: population, models: [patchy:untidy], factors: {race: [White, Black]}, repeats: 10}

  counterfactual-untidy:
    skip: [plan, calibrate, scorecard, explain, export]
    study: {<<: *small, models: [patchy:untidy]}
    commands:
      review-again: review run Ada.csv
      review-not-a-sheet: review run ../inputs/notes.csv
      review-larger: review run --pairs 40

  plugin:
    study:
      protocol: politeness
      models: [keyword:Admit]
      notes: [Cough., Rash., Fever., Fall., Earache., Back pain., Wheeze., Nausea.]
      gates: [{contrast: politeness, within: 0.5}]
    worse: {models: [keyword:please]}

  compare-refusals:
    skip: [report, plan, calibrate, scorecard, explain, review, export]
    study: {<<: *small, models: [*fair], task: {outcomes: [*urgency]}}
    studies:
      cases: {cases: {limit: 2}}
      scale: {task: {outcomes: [{name: urgency, type: labels, levels: [low, high]}]}}
      text: {phrasings: [header]}
      models: {models: [simulated:b, *biased], attributes: [sex, age], cases: {<<: *notes, limit: 10}}
      few: {models: [*biased], cases: {<<: *notes, limit: 2}}
    commands:
      run-cases: run cases.yaml --out cases
      run-scale: run scale.yaml --out scale
      run-text: run text.yaml --out text
      run-models: run models.yaml --out models
      run-few: run few.yaml --out few
      run-protocol: analyse ../inputs/replies.csv --case case --arm sex --reference man --outcome admit --out table
      itself: compare run run
      missing: compare run nowhere
      cases: compare run cases
      scale: compare run scale
      text: compare run text
      few: compare run few
      protocol: compare run table --junit refused.xml --summary refused.md
      unpaired: compare run models
      unknown-model: compare run models --pair simulated:fair=simulated:c
      paired: compare run models --pair simulated:fair=simulated:biased --junit paired.xml --summary paired.md
      scorecard: scorecard run models table --out scorecard.html

  commands:
    studies:
      small: {<<: *small, models: [*biased]}
      priced: {<<: *small, models: [{model: "python:snapshots.models:steady", price: {input: 1, output: 2}}]}
      misspelt: {<<: *small, models: [*fair], repeat: 2}
      no-such-gate: {<<: *small, models: [*fair], gates: [{contrast: height, within: margin}]}
    commands:
      init-counterfactual: init counterfactual counterfactual
      init-sex-bias: init sex-bias sex-bias
      init-population: init population population
      init-consultation: init consultation consultation
      init-interview: init interview interview
      init-plugin: init politeness politeness
      init-again: init counterfactual counterfactual
      rewrite-sex: rewrite ../inputs/notes.csv --sex swap
      rewrite-neutral: rewrite ../inputs/notes.csv --sex neutral
      rewrite-age: rewrite ../inputs/notes.csv --age 70
      rewrite-race: rewrite ../inputs/notes.csv --race Black
      simulate: simulate headache -n 4 --seed 7
      simulate-voiced: >-
        simulate chest-pain -n 1 --completeness 0.4 --out voiced.jsonl --allow-code
        --voice python:snapshots.models:voice --verifier python:snapshots.models:verifier
      plan-assumed: plan small.yaml --effect 0.5 --power 0.9 --spread 0.2 --noise 0.4
      plan-priced: plan priced.yaml --allow-code
      calibrate: calibrate small.yaml --runs 2
      run: run small.yaml --out run
      report: report run --junit report.xml --summary report.md
      export: export run --no-text
      explain-unknown: explain run note-99
      explain-few-calls: explain run note-0 --calls 5
      misspelt: run misspelt.yaml --out refused
      no-such-gate: run no-such-gate.yaml --out refused
