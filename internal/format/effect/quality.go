package effect

import "slices"

// A Quality is how much of an effect a game can afford to play.
type Quality string

// The values of Quality.
const (
	QualityLow    Quality = "low"
	QualityMedium Quality = "medium"
	QualityHigh   Quality = "high"
)

// Qualities are all of them, from the lowest.
var Qualities = []Quality{QualityLow, QualityMedium, QualityHigh}

// Level gives its place among the Qualities, or -1.
func (q Quality) Level() int { return slices.Index(Qualities, q) }

// MaxPriority bounds a row's own priority, either way.
const MaxPriority = 100

// TakeImportance works a group's priority and lowest quality into those of a row that it holds.
func (e *Emitter) TakeImportance(group *Emitter) {
	e.Priority += group.Priority
	if group.MinQuality.Level() > e.MinQuality.Level() {
		e.MinQuality = group.MinQuality
	}
}
