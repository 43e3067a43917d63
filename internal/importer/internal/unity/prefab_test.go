package unity

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft/drafttest"
	"github.com/fxeditor/fxeditor/internal/importer/internal/unity/serial"
	ut "github.com/fxeditor/fxeditor/internal/testing/unitytest"
)

const burstCount = "EmissionModule.m_Bursts.Array.data[0].countCurve.scalar"

// torch has a flame, with sparks below it.
var torch = ut.Header + ut.GameObject(10, 0, "torch") +
	ut.GameObject(20, 10, "flame") + ut.System(20, dotMaterial) + ut.GameObject(30, 20, "sparks") + ut.System(30, dotMaterial)

func overrides(changes ...string) []string { return append([]string{"m_Modifications:"}, changes...) }

func wantPlace(t *testing.T, e effect.Emitter, x, y, z float64) {
	t.Helper()
	if p := e.Position; math.Abs(p.X.Min-x)+math.Abs(p.Y.Min-y)+math.Abs(p.Z.Min-z) > 1e-4 {
		t.Errorf("%s is at %v, want %g, %g, %g", e.Name, p, x, y, z)
	}
}

func TestAChildIsPlacedByItsParentsAndMirrored(t *testing.T) {
	// A quarter turn about Y takes Unity's +X to its -Z, which is our +Z. The root's own place does not count.
	d := projectFiles{}.read(t, ut.Header+
		ut.GameObject(10, 0, "root", "m_LocalPosition: {x: 50, y: 0, z: 0}", "m_LocalRotation: {x: 0, y: .70710678, z: 0, w: .70710678}", "m_LocalScale: {x: 2, y: 2, z: 2}")+
		ut.GameObject(20, 10, "a/b", "m_LocalPosition: {x: 1, y: 3,\n    z: 0}")+ut.System(20, dotMaterial))
	wantRows(t, d, "a-b")
	wantPlace(t, d.Effect.Emitters[0], 0, 6, 2)
}

func TestRowsKeepTheTreeAndFollowTheOrderOfDrawing(t *testing.T) {
	wantRows(t, projectFiles{}.read(t, torch), "flame", "flame/flame", "flame/sparks")
	// A lower fudge is drawn in front, and an order in the layer outranks it.
	wantRows(t, projectFiles{}.read(t, ut.Header+ut.GameObject(10, 0, "root")+
		ut.GameObject(20, 10, "top")+ut.System(20, dotMaterial, "m_SortingOrder: 1", "m_SortingFudge: 9")+
		ut.GameObject(30, 10, "glow")+ut.System(30, dotMaterial, "m_SortingFudge: -1")+
		ut.GameObject(40, 10, "glow")+ut.System(40, dotMaterial)), "glow 2", "glow", "top")
}

func TestAVariantChangesItsBase(t *testing.T) {
	files := projectFiles{"one.prefab": ut.Prefab("one", dotMaterial), "add.mat": ut.Material(ut.Builtin(10720), "")}
	d := files.read(t, ut.Header+ut.Instance(-900, 0, "one.prefab", overrides(
		ut.Change("one.prefab", 10, "m_Name", "renamed"),
		ut.Change("one.prefab", 12, "EmissionModule.m_Bursts.Array.data[1].time", "0.5"), // before the list grows
		ut.Change("one.prefab", 12, "EmissionModule.m_Bursts.Array.size", "2"),
		ut.Change("one.prefab", 12, "EmissionModule.m_BurstCount", "2"),
		ut.Change("one.prefab", 12, burstCount, "3"),
		ut.Change("one.prefab", 12, "EmissionModule.m_Bursts.Array.data[9].time", "1"),
		ut.Change("one.prefab", 777, "gone", "1"),
		ut.Change("one.prefab", 13, "m_Materials.Array.data[0]", ut.Ref("add.mat", ut.MaterialID)),
	)...))
	wantRows(t, d, "renamed")
	early, late := len(drafttest.Particles(t, d, 0.25)), len(drafttest.Particles(t, d, 0.75))
	if blend := d.Effect.Emitters[0].Blend; early != 3 || late != 3+7 || blend != effect.BlendAdditive {
		t.Errorf("there are %d and then %d particles, drawn as %s", early, late, blend)
	}
}

func TestAnOverrideReachesThroughTwoPrefabsToOneOfTwoInstances(t *testing.T) {
	const first, second = 4196866780829254877, -77
	files := projectFiles{
		"one.prefab": ut.Prefab("one", dotMaterial),
		"pair.prefab": ut.Header + ut.GameObject(10, 0, "pair") + ut.Instance(first, 10, "one.prefab") +
			ut.Instance(second, 10, "one.prefab", overrides(ut.Change("one.prefab", 11, "m_LocalPosition.x", "5"), ut.Change("one.prefab", 12, burstCount, "2"))...),
	}
	d := files.read(t, ut.Header+ut.Instance(1000, 0, "pair.prefab", overrides(ut.Change("pair.prefab", (second^12)&math.MaxInt64, burstCount, "4"))...))
	wantRows(t, d, "one", "one 2")
	rows := d.Effect.Emitters
	wantPlace(t, rows[0], 0, 0, 0)
	wantPlace(t, rows[1], 5, 0, 0)
	if a, b := rows[0].Bursts[0].Count, rows[1].Bursts[0].Count; a != effect.Constant(7) || b != effect.Constant(4) {
		t.Errorf("the bursts have %v and %v", a, b)
	}
}

func TestAnObjectIsAddedBelowAStandIn(t *testing.T) {
	standIn := "--- !u!4 &501 stripped\nTransform:\n  m_CorrespondingSourceObject: " + ut.Ref("one.prefab", 11) + "\n  m_PrefabInstance: {fileID: 900}\n"
	prefab := ut.Header + ut.GameObject(100, 0, "root") + standIn +
		ut.Instance(900, 100, "one.prefab", overrides(ut.Change("one.prefab", 11, "m_LocalPosition.y", "2"))...) +
		ut.GameObject(40, 500, "added", "m_LocalPosition: {x: 1, y: 0, z: 0}") + ut.System(40, dotMaterial)
	d := projectFiles{"one.prefab": ut.Prefab("one", dotMaterial)}.read(t, prefab)
	wantRows(t, d, "one", "one/one", "one/added")
	wantPlace(t, d.Effect.Emitters[2], 1, 2, 0)

	d = projectFiles{"one.prefab": ut.Binary}.read(t, prefab)
	wantLine(t, d, draft.Missing, "one.prefab", "binary")
	wantPlace(t, d.Effect.Emitters[0], 1, 2, 0)
}

func TestAnInstanceRemovesObjects(t *testing.T) {
	files := projectFiles{"torch.prefab": torch + ut.GameObject(40, 10, "smoke") + ut.System(40, dotMaterial)}
	variant := func(list string, id int64) *draft.Draft {
		return files.read(t, ut.Header+ut.Instance(900, 0, "torch.prefab", list+":", "- "+ut.Ref("torch.prefab", id)))
	}
	wantRows(t, variant("m_RemovedGameObjects", 20), "smoke")
	wantRows(t, variant("m_RemovedComponents", 22), "sparks", "smoke")
}

func TestWhatIsSwitchedOffStaysOffUnlessAllIs(t *testing.T) {
	off := func(id int64) *draft.Draft {
		return projectFiles{"torch.prefab": torch}.read(t, ut.Header+ut.Instance(900, 0, "torch.prefab", overrides(ut.Change("torch.prefab", id, "m_IsActive", "0"))...))
	}
	if rows := off(30).Effect.Emitters; !rows[1].Enabled || rows[2].Enabled {
		t.Errorf("the flame is on: %t, and the sparks: %t", rows[1].Enabled, rows[2].Enabled)
	}
	wantLine(t, off(20), draft.Changed, "flame, sparks: m_IsActive")
}

func TestAScriptThatIsNotYAMLIsOnlyReported(t *testing.T) {
	d := projectFiles{}.read(t, torch+ut.Object(114, 90, "MonoBehaviour", "m_GameObject: {fileID: 20}", "text: @: [{")+ut.Object(65, 91, "BoxCollider", "m_GameObject: {fileID: 20}"))
	if wantLine(t, d, draft.LeftOut, "flame: MonoBehaviour"); len(d.Notes) != 1 {
		t.Errorf("the report is %v", d.Notes)
	}
}

func TestBadPrefabsAreRefusedWithTheCause(t *testing.T) {
	variantOf := func(name string) string { return ut.Header + ut.Instance(900, 0, name) }
	files := projectFiles{"a.prefab": variantOf("b.prefab"), "b.prefab": variantOf("a.prefab"), "lfs.prefab": ut.LFSPointer, "torch.prefab": torch}
	for want, prefab := range map[string]string{
		"nested within itself":                  variantOf("a.prefab"),
		"Git LFS pointer":                       variantOf("lfs.prefab"),
		"it is absent":                          variantOf("gone.prefab"),
		"no ParticleSystem":                     ut.Header + ut.GameObject(10, 0, "crate"),
		"fx.prefab:5:1: this is the mark of a ": ut.Header + "--- !u!1 &1\nGameObject:\n<<<<<<< HEAD\n  m_Name: a\n",
		"fx.prefab:6:1: this is not the YAML":   ut.Header + "--- !u!1 &1\nGameObject:\n  m_Name: a\n  m_Layer: b: c\n",
		"two objects have the ID 10":            torch + ut.GameObject(10, 0, "again"),
		"component 12 is not in the file":       ut.Header + ut.Object(1, 10, "GameObject", "m_Component:", "- component: {fileID: 12}"),
	} {
		if _, err := files.try(prefab); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestPrefabsThatDoubleAtEachLevelMeetTheLimit(t *testing.T) {
	files := projectFiles{"0.prefab": ut.Prefab("one", dotMaterial)}
	var top string
	for i := range 30 {
		below := fmt.Sprintf("%d.prefab", i)
		top = ut.Header + ut.Instance(1<<40+int64(i)<<8, 0, below) + ut.Instance(1<<50+int64(i)<<16, 0, below)
		files[fmt.Sprintf("%d.prefab", i+1)] = top
	}
	if _, err := files.try(top); !errors.Is(err, serial.ErrTooManyValues) {
		t.Errorf("got %v", err)
	}
}
