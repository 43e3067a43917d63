package limits

// What the editor remembers.
const (
	UndoSteps = 1000
	// UndoEmitters counts the emitters in all undo steps together.
	UndoEmitters = 50_000
)
