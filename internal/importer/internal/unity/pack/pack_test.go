package pack

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"slices"
	"strings"
	"testing"

	ut "github.com/fxeditor/fxeditor/internal/testing/unitytest"
)

var sample = map[string]string{
	"Assets/Fire.prefab":       ut.Prefab("fire", ut.Builtin(10301)),
	"Assets/Blue.prefab":       ut.Header + ut.Instance(1, 0, "Assets/Fire.prefab"),
	"Assets/Bluer.prefab":      ut.Header + ut.Instance(1, 0, "Assets/Blue.prefab"),
	"Assets/Crate.prefab":      ut.Header + ut.GameObject(10, 0, "crate"),
	"Assets/Bang.wav":          "sound",
	`/../C:\..\up /Old.prefab`: ut.Binary,
}

func TestEffectsAreThePrefabsThatLeadToParticles(t *testing.T) {
	p, err := Read(bytes.NewReader(ut.Package(t, sample)))
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, prefab := range p.Effects() {
		got = append(got, prefab.Path)
	}
	if want := []string{"Assets/Blue.prefab", "Assets/Bluer.prefab", "Assets/Fire.prefab", "C_/up/Old.prefab"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	sound, _ := p.Locate(ut.GUID("Assets/Bang.wav"))
	if _, err := fs.ReadFile(p.Files(), sound); sound == "" || err == nil {
		t.Errorf("the sound %q is held in memory", sound)
	}
}

func TestAPackageThatIsCutShortIsRefused(t *testing.T) {
	whole := ut.Package(t, sample)
	for _, length := range []int{len(whole) / 2, len(whole) - 4} {
		if _, err := Read(bytes.NewReader(whole[:length])); !errors.Is(err, io.ErrUnexpectedEOF) {
			t.Errorf("%d of %d bytes give %v", length, len(whole), err)
		}
	}
}

func TestTheLimitsCountEntriesAndWhatIsKept(t *testing.T) {
	big := strings.Repeat("x", 1000)
	read := func(ending string, mostEntries int) error {
		unpacked, _ := gzip.NewReader(bytes.NewReader(ut.Package(t, map[string]string{"a" + ending: big, "b" + ending: big})))
		_, err := readAssets(tar.NewReader(unpacked), mostEntries, 1500, 1<<20)
		return err
	}
	if fits, many, large := read(".wav", 6), read(".wav", 5), read(".png", 6); fits != nil || !errors.Is(many, ErrTooManyFiles) || !errors.Is(large, ErrTooMuchKept) {
		t.Errorf("got %v, %v and %v", fits, many, large)
	}
}

func TestTheUnpackedSizeIsLimited(t *testing.T) {
	file := ut.Package(t, map[string]string{"a.wav": strings.Repeat("x", 1000), "b.wav": strings.Repeat("x", 1000)})
	unpacked, _ := gzip.NewReader(bytes.NewReader(file))
	archive, _ := io.ReadAll(unpacked)
	_, fits := read(bytes.NewReader(file), int64(len(archive)))
	_, over := read(bytes.NewReader(file), int64(len(archive))-1)
	// What the entries state counts too, even for those that are not kept.
	_, stated := readAssets(tar.NewReader(bytes.NewReader(archive)), 6, 1<<20, 1999)
	if fits != nil || !errors.Is(over, ErrTooLarge) || !errors.Is(stated, ErrTooLarge) {
		t.Errorf("got %v, %v and %v", fits, over, stated)
	}
}

// FuzzRead varies the archive within, as a change to packed bytes only fails their checksum.
func FuzzRead(f *testing.F) {
	unpacked, _ := gzip.NewReader(bytes.NewReader(ut.Package(f, map[string]string{"Assets/a.prefab": ut.Binary})))
	archive, _ := io.ReadAll(unpacked)
	f.Add(archive, "../a.prefab")
	f.Fuzz(func(t *testing.T, archive []byte, stated string) {
		if plain := plainPath(stated); plain != "" && !fs.ValidPath(plain) {
			t.Errorf("%q gives %q", stated, plain)
		}
		var file bytes.Buffer
		packed, _ := gzip.NewWriterLevel(&file, gzip.NoCompression)
		_, _ = packed.Write(archive)
		_ = packed.Close()
		Detect(bytes.NewReader(file.Bytes()))
		if p, err := Read(&file); err == nil {
			p.Effects()
		}
	})
}
