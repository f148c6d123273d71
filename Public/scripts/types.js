// The types that the scripts share. Only the type checker loads this file. The snapshot is written
// by Sources/Web/Training/SnapshotJSON.swift. Instants are milliseconds since 1970.

/** @typedef {"kg" | "lb"} Unit */
/** @typedef {"weight" | "reps" | "distance" | "time"} Measure */

/**
 * A form's fields. A parsed set has this type too, with normalised values and no blanks: weight,
 * unit, reps, time, distance, distance_unit, kind, rpe, note.
 * @typedef {Record<string, string | undefined>} Fields
 */

/**
 * An exercise, of the lifter's own or from the catalogue. Weights are in thousandths, and times in
 * seconds.
 * @typedef {object} Exercise
 * @property {string} name
 * @property {string} kind
 * @property {string} equipment
 * @property {string} [muscle] its muscle group, in English
 * @property {string[]} [primary] its main muscles
 * @property {string[]} [secondary] given only for the lifter's own exercises
 * @property {string} [movement]
 * @property {Measure[]} measures
 * @property {boolean} takesPlates
 * @property {Record<Unit, number>} steps
 * @property {number} timeStep
 * @property {number} usualRest
 * @property {string[]} [aliases]
 * @property {string} [id]
 * @property {Partial<Record<Unit, number>>} [bars]
 * @property {number} [ownRest]
 * @property {string} [pinnedNote]
 * @property {string} [cue] what the lifter's coaches say of it
 * @property {Unit} [unit]
 * @property {boolean} [isArchived]
 * @property {string} [catalogueName]
 * @property {Partial<Record<Unit, number[]>>} [rack] the only weights that there are, lightest first
 * @property {boolean} [weighsPair]
 * @property {LastTime} [last]
 * @property {Ranking[]} [bests] the sets that hold its records
 */

/**
 * An exercise's latest sets. `date` is the day as the lifter writes it.
 * @typedef {{workout: string, day: string, date?: string, sets: Fields[], comment?: string}} LastTime
 */

/**
 * @typedef {[number, number, number, number, number]} Ranking load in kg, reps, estimated max,
 * seconds and metres
 */

/**
 * An entry's plan. A target has `sets`, a set's fields, `up_to`, `effort`, `aim` and `goal`. With "top" as
 * its unit, a target's weight is a percentage of the top set.
 * @typedef {object} Asked
 * @property {Fields[]} targets as TargetPayload.swift writes them
 * @property {Branch[]} [branches]
 * @property {boolean} [isAssisted]
 * @property {number} [rest]
 * @property {string} [reason]
 * @property {string} [note]
 * @property {string[]} [alternatives]
 * @property {string} [slot]
 * @property {boolean} [isEasy]
 * @property {{progression: string}} [basis]
 */

/**
 * A rule that can add sets during a workout. Each range is its two ends.
 * @typedef {object} Branch
 * @property {number[]} [plusReps]
 * @property {number[]} [overTarget]
 * @property {number[]} [totalReps]
 * @property {boolean} [isMade]
 * @property {boolean} needsTopOfRange
 * @property {Fields[]} targets
 */

/**
 * A workout that is ready to be started, as PlanPayload.swift writes it.
 * @typedef {{routine: string, title: string, entries: {id?: string, exercise: string, superset?:
 *   number, plan: Asked}[]}} Plan
 */

/** @typedef {{offers: Exercise[], blanks: Exercise[]}} Catalogue */

/** @typedef {{id: string, at: number, content: Fields}} LoggedSet */

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} exercise its ID
 * @property {number} addedAt
 * @property {number} [superset]
 * @property {boolean} isSkipped
 * @property {Fields} [warmUpFor]
 * @property {Fields[]} last
 * @property {string} [lastDate]
 * @property {string} [lastComment]
 * @property {string} [next] its next targets, once the server has the finished workout
 * @property {Ranking[]} [bests] the sets that held its records before this workout
 * @property {Asked} [plan]
 * @property {LoggedSet[]} sets
 */

/**
 * @typedef {object} Workout
 * @property {string} id
 * @property {string} day
 * @property {string} [title]
 * @property {string} [note]
 * @property {string} [gym]
 * @property {string} [routine] its routine, for as long as the plans are from before this workout
 * @property {{entry: string, words: string}[]} [changes] to ask about keeping in its routine
 * @property {number} [start]
 * @property {number} [end]
 * @property {number} [openUntil]
 * @property {Entry[]} entries
 */

/** @typedef {{weight: number, pairs: number, size: number}} Stock */
/** @typedef {{bar: number, stock: Stock[]}} Inventory */

/**
 * One of several gyms, with what differs there about each exercise.
 * @typedef {{id: string, name: string, inventories: Record<Unit, Inventory>, exercises:
 *   Record<string, Partial<Exercise>>}} Gym
 */

/**
 * This device's copy of a lifter's log: the snapshot, plus the operations applied here since.
 * @typedef {object} Log
 * @property {number} version
 * @property {number} [revision] the server's revision, while this copy is known to match it
 * @property {string} lifter
 * @property {number} offset seconds ahead of UTC
 * @property {Unit} unit
 * @property {"sound" | "silent" | "off"} restClock
 * @property {"awake" | "sleep"} screen
 * @property {string} [gym] the current gym, for which the inventories and the exercises are
 * @property {Gym[]} [gyms]
 * @property {Record<Unit, Inventory>} inventories
 * @property {Exercise[]} exercises most recent first
 * @property {Workout[]} workouts
 * @property {Plan[]} [plans] the next one first
 * @property {number} [hourlyCalories]
 */

/**
 * What an operation needs only on this device, to show its result before the server has it.
 * @typedef {{exercise?: Exercise, exercises?: Exercise[], entry?: Partial<Entry>, set?: LoggedSet,
 *   index?: number}} Extras
 */

/**
 * One item in the queue. Phones keep these across upgrades, so this is a storage format.
 * @typedef {object} Operation
 * @property {number} [id] its place in the queue
 * @property {string} lifter
 * @property {string} workout empty for a form
 * @property {string} [path] where a form is posted
 * @property {boolean} [isQuiet] it changes nothing in the log, and is never shown
 * @property {Fields} fields what is posted, with the one-time key, the version and the time
 * @property {string} subject what to call it if it is refused
 * @property {Extras} extras
 * @property {string} [refusal] the server's reason
 * @property {boolean} [isGone] it was refused because its workout has been deleted
 */

/**
 * One entry, with all that is needed to predict its next set. `before` is its exercise's sets in
 * earlier entries.
 * @typedef {{entry: Entry, exercise: Exercise, last: Fields[], before: Fields[], unit: Unit,
 *   inventory: Inventory}} Lift
 */

export {};
