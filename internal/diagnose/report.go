package diagnose

import (
	"errors"
	"fmt"
	"strings"

	"github.com/fxeditor/fxeditor/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/internal/source"
)

// A Report is all that is wrong with one file. Its lists are never nil, so JSON shows them as [].
type Report struct {
	File     string          `json:"file"`
	Errors   effect.Problems `json:"errors"`
	Warnings effect.Problems `json:"warnings"`
}

// Check reports on an effect file, a bundle or preset:NAME, with the textures that it names.
func Check(arg string) Report {
	report := Report{File: arg, Errors: effect.Problems{}, Warnings: effect.Problems{}}
	opened, err := source.Open(arg)
	if err != nil {
		problems, ok := errors.AsType[effect.Problems](err)
		if !ok {
			problems = effect.Problems{{File: arg, Message: strings.TrimPrefix(err.Error(), "cannot open "+arg+": ")}}
		}
		report.Errors = problems
		return report
	}
	file := opened.File
	_, problems := playback.Compile(file.Effect, opened.Assets)
	report.Errors = append(report.Errors, file.Locate(problems)...)
	report.Warnings = append(report.Warnings, file.Locate(Warnings(file.Effect))...)
	return report
}

// Summary gives one line: "FILE: ok", or "FILE: 1 error, 2 warnings".
func (r Report) Summary() string {
	var counts []string
	add := func(problems effect.Problems, noun string) {
		if len(problems) > 1 {
			noun += "s"
		}
		if len(problems) > 0 {
			counts = append(counts, fmt.Sprint(len(problems), " ", noun))
		}
	}
	add(r.Errors, "error")
	add(r.Warnings, "warning")
	if len(counts) == 0 {
		return r.File + ": ok"
	}
	return r.File + ": " + strings.Join(counts, ", ")
}
