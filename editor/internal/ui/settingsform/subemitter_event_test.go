package settingsform

import (
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
)

func TestAChildStillHasBirthsWhateverEventIsChosen(t *testing.T) {
	doc := document.New()
	doc.AddSubEmitter(0, "")
	form := effectSettings{workspace.New(doc), doc}
	for _, c := range []struct {
		event                      string
		count, pathRate, childRate float64
	}{{"life", 1, 0, 20}, {"death", 8, 0, 0}, {"path", 8, 10, 0}} {
		form.change(edit{"emitters[0].subEmitters[0].event", c.event})
		sub, child := doc.Effect().Emitters[0].SubEmitters[0], doc.Effect().Emitters[1]
		if sub.Count.Min != c.count || sub.Rate.Min != c.pathRate || child.Rate.Min != c.childRate {
			t.Errorf("%+v: count %v, rate %v, child's rate %v", c, sub.Count, sub.Rate, child.Rate)
		}
	}
}
