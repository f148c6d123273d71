import Domain
import Routes

public struct EditWorkoutPage: View {
    let workout: Workout
    let form: Form<WorkoutField>

    public init(_ workout: Workout, form: Form<WorkoutField>) {
        self.workout = workout
        self.form = form
    }

    public func document(in context: Context) -> Document {
        let fields: HTML = """
            \(form.hidden(.version))
            \(form.text(.title, hint: "optional"))
            \(form.textArea(.note, lines: 4))
            \(form.date(.date, context.workoutDateLimits))
            \(buttons("Save", cancel: context.links.to(.editDay(workout.details.day))))
            """
        return Document(
            title: "Edit workout", tab: .history, hasProblems: !form.isValid,
            content: """
                <header class="heading"><h1>Edit workout</h1></header>
                \(alert(form.objection))
                \(if: form.objection != nil, [WrittenWorkout(workout)].cards())
                \(context.operationForm(.reviseWorkout(workout.id), fields))
                """)
    }
}
