package importer_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/assets/project"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft/drafttest"
	ut "github.com/fxeditor/fxeditor/internal/testing/unitytest"
)

const firePrefab, fireMaterial, firePicture = "Assets/FX/Fire.prefab", "Assets/Looks/fire.mat", "Assets/Looks/fire.png"

func unityFiles(t *testing.T) map[string]string {
	return map[string]string{
		firePrefab:   ut.Prefab("fire", ut.Ref(fireMaterial, ut.MaterialID)),
		fireMaterial: ut.Material(ut.Builtin(200), "", ut.Texture("_MainTex", firePicture)),
		firePicture:  string(drafttest.PNG(t, 2, 2, 100)),
	}
}

func putFile(t *testing.T, path, text string) string {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)); err != nil {
		t.Fatal(err)
	}
	return path
}

func unityProject(t *testing.T, files map[string]string, saved func(text string) string) string {
	root := filepath.Join(t.TempDir(), "game")
	for name, text := range files {
		if name != firePicture {
			text = saved(text)
		}
		putFile(t, filepath.Join(root, name), text)
		putFile(t, filepath.Join(root, name+".meta"), saved(ut.Meta(name)))
	}
	return root
}

func wantFire(t *testing.T, result *importer.Result, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	if e := result.Effect.Emitters[0]; e.Blend != effect.BlendAdditive || e.Texture != "fire.png" || len(result.Notes) > 0 {
		t.Errorf("got %s, %q and %v", e.Blend, e.Texture, result.Notes)
	}
}

func TestAPrefabFindsItsFilesHoweverTheyWereSaved(t *testing.T) {
	for _, saved := range []func(string) string{
		strings.Clone,
		func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") },
		func(text string) string { return strings.ReplaceAll(text, "\n", "\r") },
		func(text string) string { return "\n" + strings.ReplaceAll(text, "\n", " \n\n") },
	} {
		result, err := importer.Open(filepath.Join(unityProject(t, unityFiles(t), saved), firePrefab))
		wantFire(t, result, err)
	}
}

func TestABatchIndexesAProjectOnce(t *testing.T) {
	root := unityProject(t, unityFiles(t), strings.Clone)
	var batch importer.Batch
	for range 2 {
		result, err := batch.Open(filepath.Join(root, firePrefab))
		wantFire(t, result, err)
		putFile(t, filepath.Join(root, fireMaterial+".meta"), "no guid")
	}
}

func TestAGuidLeadsNowhereOutsideTheProject(t *testing.T) {
	root := unityProject(t, unityFiles(t), strings.Clone)
	inside, outside := filepath.Join(root, firePicture), filepath.Join(root, "..", "fire.png")
	if err := errors.Join(os.Rename(inside, outside), os.Symlink(outside, inside)); err != nil {
		t.Skip(err)
	}
	if _, err := importer.Open(filepath.Join(root, firePrefab)); !errors.As(err, new(*project.ConsentError)) {
		t.Errorf("a link gives %v", err)
	}
	if err := os.Rename(inside+".meta", outside+".meta"); err != nil {
		t.Fatal(err)
	}
	if result, err := importer.Open(filepath.Join(root, firePrefab)); err != nil || len(result.Files) > 0 || len(result.Notes) != 1 {
		t.Errorf("a .meta outside gives %+v and %v", result, err)
	}
}

func TestAPackageOpensItsOnlyEffectOrAsksWhich(t *testing.T) {
	files := unityFiles(t)
	path := putFile(t, filepath.Join(t.TempDir(), "misnamed.gz"), string(ut.Package(t, files)))
	result, err := importer.Open(path)
	wantFire(t, result, err)

	files["Assets/Blue.prefab"] = ut.Header + ut.Instance(1, 0, firePrefab)
	putFile(t, path, string(ut.Package(t, files)))
	_, err = importer.Open(path)
	if choice, ok := errors.AsType[*importer.ChoiceError](err); !ok || !slices.Equal(choice.Effects, []string{"Assets/Blue.prefab", firePrefab}) {
		t.Fatalf("got %v", err)
	}
	result, err = importer.Open(filepath.Join(path, "Assets", "Blue.prefab"))
	wantFire(t, result, err)
	if _, err := result.Save(path, true); err == nil {
		t.Error("the package was saved over")
	}
}

func TestUnitysOtherFilesAreNamed(t *testing.T) {
	for _, c := range []struct {
		name, text, want string
		skipped          bool
	}{
		{"a.prefab", ut.Binary, "binary saves", false},
		{"a.prefab", ut.LFSPointer, "Git LFS pointer", false},
		{"a.unitypackage", ut.LFSPointer, "Git LFS pointer", false},
		{"a.png", ut.LFSPointer, "Git LFS pointer", true},
		{"a.mat", ut.Binary, "binary saves", true},
		{"a.mat", ut.Material(ut.Builtin(200), ""), "no prefab", true},
		{"a.unity", ut.Prefab("a", ut.Builtin(10301)) + ut.Object(104, 2, "RenderSettings", "m_Fog: 0"), "no prefab", true},
		{"a.prefab", ut.Header + ut.GameObject(10, 0, "crate"), "no ParticleSystem", true},
	} {
		_, err := importer.Open(putFile(t, filepath.Join(t.TempDir(), c.name), c.text))
		if err == nil || !strings.Contains(err.Error(), c.want) || errors.Is(err, importer.ErrUnknownFormat) != c.skipped {
			t.Errorf("%s gives %v, want %q", c.name, err, c.want)
		}
	}
}

func TestAPrefabOutsideItsProjectSearchesOnlyItsFolder(t *testing.T) {
	root, files := t.TempDir(), unityFiles(t)
	putFile(t, filepath.Join(root, "other", "fire.mat"), files[fireMaterial])
	putFile(t, filepath.Join(root, "other", "fire.mat.meta"), ut.Meta(fireMaterial))
	result, err := importer.Open(putFile(t, filepath.Join(root, "alone", "Fire.prefab"), files[firePrefab]))
	if err != nil || len(result.Notes) != 1 || !strings.HasPrefix(result.Notes[0].Why, "1 material was not found. Open the prefab") {
		t.Errorf("got %+v and %v", result, err)
	}
}

func TestMissingFilesHeadTheReport(t *testing.T) {
	result, err := importer.Open(putFile(t, filepath.Join(t.TempDir(), "a.efkproj"), "<EffekseerProject><Root><Children><Node><SoundValues><Type>1</Type></SoundValues>"+
		"<RendererCommonValues><ColorTexture>gone.png</ColorTexture></RendererCommonValues></Node></Children></Root></EffekseerProject>"))
	if err != nil || len(result.Notes) != 2 || result.Notes[0].Verdict != "missing" || result.Notes[1].Setting != "Node: Sound" {
		t.Errorf("got %+v and %v", result, err)
	}
}
