package templates

import (
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/internal/playback"
)

func TestEveryTemplateShowsAtOnceAndIsNeverFull(t *testing.T) {
	for kind := range 4 {
		for i := range names {
			doc := document.New()
			doc.Set("dimensions", 2+kind%2)
			doc.Set("loop", kind >= 2)
			template := For(doc.Effect())[i]
			if _, err := doc.Paste(document.EmittersPath, template.Text); err != nil || template.Help == "" {
				t.Fatalf("%s, described as %q: %v", template.Label, template.Help, err)
			}
			program, problems := playback.Compile(doc.Effect(), doc.Assets())
			in, times := program.Play(), []float64{0.2}
			if doc.Effect().Loop {
				times = append(times, 3.2)
			}
			for _, time := range times {
				in.Seek(time)
				if len(problems) > 0 || in.Count(1) == 0 || in.Count(1) >= doc.Effect().Emitters[1].Capacity {
					t.Errorf("%s has %d particles at %v s: %v", template.Label, in.Count(1), time, problems)
				}
			}
		}
	}
}
