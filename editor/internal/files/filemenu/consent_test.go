package filemenu

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/files/settings"
	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/exportdraft"
	"github.com/fxeditor/fxeditor/internal/assets/builtin"
	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/assets/source"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

const leaky = "emitters:\n  - {name: a, rate: 1}\n  - {name: b, enabled: false, texture: ../../Pictures/private.png}\n"

// withPrivatePicture makes TOP/Pictures/private.png, which is outside the project of TOP/Downloads/pack.
func withPrivatePicture(t *testing.T) (top string) {
	top = t.TempDir()
	png, _ := builtin.Texture("star")
	write(t, filepath.Join(top, "Pictures/private.png"), string(png))
	settings.Load(filepath.Join(top, "settings.json"))
	t.Cleanup(func() { settings.Load("") })
	return top
}

func (r *rig) wantQuestionBefore(path string) {
	r.t.Helper()
	prompt := r.dialogText()
	if _, err := os.Stat(path); err == nil || !strings.Contains(prompt, "private.png") {
		r.t.Fatalf("the dialog says %q, and %s gives %v", prompt, path, err)
	}
	r.answer("Allow")
	_, err := os.Stat(path)
	check(r.t, err)
}

func TestSaveAsPresetAsksOnceBeforeItCopiesAnOutsideFile(t *testing.T) {
	top := withPrivatePicture(t)
	file := write(t, filepath.Join(top, "Downloads/pack/a.fx.yaml"), leaky)
	r := newRig(t, open(t, file))
	library := r.PresetLibrary(top, func([]*source.Source) {})
	library.save(filepath.Join(top, "a.fxpack"), r.ws.Document().File(), r.ws.Effect())
	r.wantQuestionBefore(filepath.Join(top, "a.fxpack"))

	r.ws.Open(open(t, file))
	library.save(filepath.Join(top, "b.fxpack"), r.ws.Document().File(), r.ws.Effect())
	if prompt := r.dialogText(); prompt != "" {
		t.Errorf("the reopened effect asks again: %s", prompt)
	}
}

func TestSavingACopyOfAPresetAsksBeforeItCopiesAnOutsideFile(t *testing.T) {
	top := withPrivatePicture(t)
	preset, err := ondisk.Open(write(t, filepath.Join(top, "config/presets/a.fx.yaml"), leaky))
	check(t, err)
	r := newRig(t, document.OpenCopy(preset))
	r.saveIn(filepath.Join(top, "copy.fx.yaml"))
	r.wantQuestionBefore(filepath.Join(top, "copy-textures/private.png"))
}

func TestImportAsksBeforeItReadsAnOutsideFile(t *testing.T) {
	top := withPrivatePicture(t)
	r := newRig(t, document.New())
	r.Open(write(t, filepath.Join(top, "Downloads/pack/a.plist"), `<plist><dict><key>maxParticles</key><real>9</real>
<key>particleLifespan</key><real>1</real><key>textureFileName</key><string>../../Pictures/private.png</string></dict></plist>`))
	if prompt := r.dialogText(); !strings.Contains(prompt, "private.png") || r.ws.Document().Bundled() {
		t.Fatalf("the dialog says %q", prompt)
	}
	r.answer("Allow")
	wantTexture(t, r.ws.Document(), "private.png")
}

func TestSaveAsNeitherGrantsNorLosesConsent(t *testing.T) {
	top := withPrivatePicture(t)
	write(t, filepath.Join(top, "Downloads/own.png"), "")
	r := newRig(t, open(t, write(t, filepath.Join(top, "Downloads/pack/a.fx.yaml"), leaky+"  - {name: c, texture: ../own.png}\n")))
	r.saveIn(write(t, filepath.Join(top, "game/fx/a.fx.yaml"), ""))
	if got := open(t, r.ws.Document().Path()).AllowedFiles(); len(got) != 1 || filepath.Base(got[0]) != "own.png" {
		t.Errorf("it may copy %q, want only own.png", got)
	}
}

func TestABundleIsNotUnpackedThroughALinkOutOfTheProject(t *testing.T) {
	top, from := withPrivatePicture(t), open(t, sampleProject(t))
	bundle := filepath.Join(top, "Downloads/pack/a.fxpack")
	check(t, exportdraft.Of(from).WriteBundle(bundle))
	if err := os.Symlink("../../Pictures", filepath.Join(top, "Downloads/pack/a-textures")); err != nil {
		t.Skip("no links here:", err)
	}
	r := newRig(t, open(t, bundle))
	r.saveIn(filepath.Join(top, "Downloads/pack/a.fx.yaml"))
	wantTexture(t, r.ws.Document(), "a-textures-2/spark.png")
}

func TestASaveThatCannotKeepCommentsAsksAndKeepsTheOldText(t *testing.T) {
	// Too many anchors go at once for the text to be edited in place.
	var anchors, aliases string
	for n := range 100 {
		anchors += fmt.Sprintf("      - {count: &n%d %[1]d}\n", n)
		aliases += fmt.Sprintf("      - {count: *n%d}\n", n)
	}
	text := "emitters:\n  - name: a\n    bursts:\n" + anchors + "  - name: b # mine\n    bursts:\n" + aliases
	file := write(t, filepath.Join(t.TempDir(), "a.fx.yaml"), text)
	r := newRig(t, open(t, file))
	r.ws.Document().DeleteEmitter(0)
	r.Save()
	r.answer("Cancel")
	wantFile(t, file, text)
	r.want(0, true)

	r.Save()
	r.answer("Save")
	wantFile(t, file+".bak", text)
	r.setRate(3)
	r.Save()
	r.want(3, false)
}

func TestABurstThatIsAddedDoesNotTakeADeletedOnesComment(t *testing.T) {
	const head = "emitters:\n  - name: a\n    bursts:\n"
	file := write(t, filepath.Join(t.TempDir(), "a.fx.yaml"), head+"      - {count: 2} # gone\n      - {count: 3} # kept\n")
	r := newRig(t, open(t, file))
	doc := r.ws.Document()
	bursts := doc.Effect().Emitters[0].Bursts
	doc.Set("emitters[0].bursts", bursts[1:])
	doc.Set("emitters[0].bursts[0].count", effect.Constant(4))
	doc.Set("emitters[0].bursts", []effect.Burst{{Count: effect.Constant(5), Cycles: 1}, doc.Effect().Emitters[0].Bursts[0]})
	r.saveIn(file)
	wantFile(t, file, head+"      - {time: 0, count: 5}\n      - {count: 4} # kept\n")
}
