package unity

import (
	"fmt"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	ut "github.com/fxeditor/fxeditor/internal/testing/unitytest"
)

func TestEachLimitRefusesOneMore(t *testing.T) {
	for _, c := range []struct {
		refusal string
		most    int
		build   func(n int, files projectFiles) string
	}{
		{"particle systems", limits.UnitySystems, func(n int, _ projectFiles) string {
			parts := []string{ut.Prefab("fx", dotMaterial)}
			for i := range int64(n - 1) {
				parts = append(parts, ut.Object(198, 100+i, "ParticleSystem", "m_GameObject: {fileID: 10}"))
			}
			return strings.Join(parts, "")
		}},
		{"GameObjects are nested", limits.UnityDepth, func(n int, _ projectFiles) string {
			parts := []string{ut.Prefab("fx", dotMaterial)}
			for i := range int64(n) {
				parts = append(parts, ut.GameObject(20+10*i, 10+10*i, "below"))
			}
			return strings.Join(parts, "")
		}},
		{"prefabs are nested", limits.NestingDepth, func(n int, files projectFiles) string {
			text := ut.Prefab("fx", dotMaterial)
			for i := range n {
				name := fmt.Sprint(i, ".prefab")
				files[name] = text
				text = ut.Header + ut.Instance(900, 0, name)
			}
			return text
		}},
	} {
		files := projectFiles{}
		if _, err := files.try(c.build(c.most, files)); err != nil {
			t.Errorf("%s: %d give %v", c.refusal, c.most, err)
		}
		if _, err := files.try(c.build(c.most+1, files)); err == nil || !strings.Contains(err.Error(), c.refusal) {
			t.Errorf("%s: one more gives %v", c.refusal, err)
		}
	}
}

func TestATextureIsNotRepaintedWithoutEnd(t *testing.T) {
	c := newConversion(&draft.Source{})
	if !c.spendPixels(mostPainted) || c.project.refusal != nil || c.spendPixels(1) || c.project.refusal == nil {
		t.Errorf("%d pixels give %v", c.painted, c.project.refusal)
	}
}
