package diagnose

import (
	"context"
	"errors"
	"strings"

	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/base/plural"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/draw/still"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// A Report is all that is wrong with one file. Its lists are never nil, so JSON shows them as [].
type Report struct {
	File     string          `json:"file"`
	Errors   effect.Problems `json:"errors"`
	Warnings effect.Problems `json:"warnings"`
	// Notes are of settings that are sound, but need something of the game. They fail nothing.
	Notes effect.Problems `json:"notes"`
	// Cost is there if the file reads.
	Cost *Usage `json:"cost,omitempty"`
}

// Check reports on an effect file, a bundle or preset:NAME, with the textures that it names. Going
// over the budget is an error.
func Check(arg string, budget Budget) Report {
	return CheckWith(arg, budget, func(*playback.Program) (*inputreplay.Recording, error) { return &inputreplay.Recording{}, nil })
}

// CheckWith is Check with some inputs in every trial. A parameter that they set keeps its value.
func CheckWith(arg string, budget Budget, inputs func(*playback.Program) (*inputreplay.Recording, error)) Report {
	report := Report{File: arg, Errors: effect.Problems{}, Warnings: effect.Problems{}, Notes: effect.Problems{}}
	opened, err := ondisk.Open(arg)
	if err != nil {
		problems, ok := errors.AsType[effect.Problems](err)
		if !ok {
			problems = effect.Problems{{File: arg, Message: strings.TrimPrefix(err.Error(), "cannot open "+arg+": ")}}
		}
		report.Errors = problems
		return report
	}
	file := opened.File
	program, problems := playback.Compile(file.Effect, opened.Assets)
	report.Errors = append(report.Errors, file.Locate(problems)...)
	given, err := inputs(program)
	if err != nil {
		report.Errors = append(report.Errors, effect.Problem{File: arg, Message: err.Error()})
		return report
	}
	p := plan{program: program, files: opened.Assets, given: given, keepsValues: true, work: quickWork}
	if budget != (Budget{}) {
		p.work = thoroughWork
	}
	if budget.Overdraw > 0 {
		framed := newTrial(program, opened.Assets, p.given, p.work).program       // Its prewarm is one that the work pays for.
		camera, _ := still.CameraForRecording(framed, file.Effect.Seed, given, 1) // The trial itself tells if it is not whole.
		p.overdrawCamera = &camera
	}
	diagnosis, _ := p.diagnose(context.Background()) // Only cancelling fails.
	for _, f := range diagnosis.Findings {
		report.Warnings = append(report.Warnings, file.Locate(effect.Problems{{Key: string(f.Setting), Message: f.Message}})...)
	}
	report.Notes = append(report.Notes, file.Locate(Notes(file.Effect))...)
	report.Cost = &diagnosis.worst
	if budget != (Budget{}) {
		over, unsure := budget.check(report.Cost)
		report.Errors = append(report.Errors, file.Locate(over)...)
		report.Warnings = append(report.Warnings, file.Locate(unsure)...)
	}
	return report
}

// Note says that the trial did not reach the end, or gives "" if it did.
func (r Report) Note() string {
	if r.Cost == nil || r.Cost.Whole {
		return ""
	}
	return r.File + ": note: too long or too heavy to play through; the trial covered " + seconds(r.Cost.Seconds)
}

// Summary gives one line: "FILE: ok", or "FILE: 1 error, 2 warnings".
func (r Report) Summary() string {
	var counts []string
	add := func(problems effect.Problems, noun string) {
		if len(problems) > 0 {
			counts = append(counts, plural.Count(len(problems), noun))
		}
	}
	add(r.Errors, "error")
	add(r.Warnings, "warning")
	if len(counts) == 0 {
		return r.File + ": ok"
	}
	return r.File + ": " + strings.Join(counts, ", ")
}
