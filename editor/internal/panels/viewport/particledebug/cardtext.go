package particledebug

import (
	"fmt"
	"math"
	"strings"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/hexcolor"
	"github.com/fxeditor/fxeditor/internal/debug/particlehistory"
)

// The rows of the card.
const (
	ageRow = iota
	positionRow
	speedRow
	sizeRow
	opacityRow
	colourRow
	frameRow
	bornRow
	endsRow
	rows
)

var labels = [rows]string{"age", "position", "speed", "size", "opacity", "colour", "frame", "born", "ends"}

const blank = "–"

func (t particleRef) String() string { return fmt.Sprintf("%s #%d", t.emitter, t.id) }

// describe fills the card's rows, and says why they are blank if they are. history is nil until it is
// traced.
func describe(r particleState, history *particlehistory.History) (values [rows]string, state string) {
	for i := range values {
		values[i] = blank
	}
	switch {
	case history == nil:
		values[bornRow], values[endsRow] = "…", "…"
	case history.Source != engine.NotBorn:
		values[bornRow] = r.when(history.Born) + ", " + birthOf(history)
		values[endsRow] = r.endOf(history)
	case !r.born:
		return values, "never born"
	}
	if !r.born {
		return values, "not yet born"
	}
	if !r.alive {
		return values, "dead"
	}
	position := []float32{r.Position.X, r.Position.Y, r.Position.Z}
	if r.flat {
		position = position[:2]
	}
	values[ageRow], values[positionRow] = numbers(" / ", r.age, r.lifetime)+" s", numbers(", ", position...)
	values[speedRow], values[sizeRow] = numbers("", r.Velocity.Length())+" u/s", numbers(" × ", r.Width, r.Height)
	if r.Depth != 0 {
		values[sizeRow] = numbers(" × ", r.Width, r.Height, r.Depth)
	}
	values[opacityRow] = numbers("", r.Opacity)
	values[colourRow] = hexcolor.Format(r.Tint)
	values[frameRow] = fmt.Sprint(r.Frame)
	return values, ""
}

func numbers(between string, values ...float32) string {
	texts := make([]string, len(values))
	for i, value := range values {
		switch size := math.Abs(float64(value)); {
		case math.IsInf(size, 1):
			texts[i] = "∞"
		case size >= 100:
			texts[i] = fmt.Sprintf("%.0f", value)
		case size < 0.005:
			texts[i] = "0.00"
		default:
			texts[i] = fmt.Sprintf("%.2f", value)
		}
	}
	return strings.Join(texts, between)
}

// when formats a step. All of a prewarm counts as step 0.
func (r particleState) when(step int64) string {
	if step == 0 && r.prewarmed {
		return "prewarm"
	}
	return fmt.Sprintf("step %d", step)
}

func birthOf(history *particlehistory.History) string {
	source := "rate"
	switch {
	case history.Source == engine.BornByDistance:
		source = "distance"
	case history.Group != "":
		source = "with " + history.Group
	case history.Source == engine.BornOfParent:
		source = "parent's " + string(history.Event)
	case history.Trigger != "":
		source = "trigger " + history.Trigger
	case history.Source == engine.BornInBurst:
		source = fmt.Sprintf("burst %d", history.Burst+1)
	}
	return source
}

var endings = map[engine.DeathCause]string{
	engine.DiedOfAge: "lifetime", engine.DiedInCollision: "collision", engine.DiedInKillRadius: "kill radius", engine.DiedByReplacement: "replaced",
	engine.DiedWithParent: "with its parent",
}

func (r particleState) endOf(history *particlehistory.History) string {
	switch {
	case history.Ending == engine.NotDead:
		return "outlives the timeline"
	case history.Ending == engine.DiedOfAge && history.Shortened:
		return r.when(history.Died) + ", lifetime less hits"
	case history.Ending == engine.DiedOfAge && r.arrives:
		return r.when(history.Died) + ", arrival"
	}
	return r.when(history.Died) + ", " + endings[history.Ending]
}
