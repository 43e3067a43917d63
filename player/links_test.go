package player

import (
	"errors"
	"strings"
	"testing"
	"testing/fstest"
)

func TestAWatcherFollowsLinkedAndExtendedFilesAtAnyDepth(t *testing.T) {
	const base, variant = "shared/deep/base.fx.yaml", "shared/variant.fx.yaml"
	bursting := func(count string) string {
		return "emitters: [{name: a, lifetime: 5, texture: ../../fx/dot.png, bursts: [{count: " + count + "}]}]"
	}
	s := newStudio(t, "emitters: []")
	s.folder[base] = &fstest.MapFile{Data: []byte(bursting("2"))}
	s.folder[variant] = &fstest.MapFile{Data: []byte("extends: deep/base.fx.yaml\noverrides: {a.size: 2}")}
	s.save(watchedName, "emitters: [{name: link, effect: ../shared/variant.fx.yaml}]")
	in := s.effect.Play()
	requireCount := func(what string, want int) {
		t.Helper()
		run(in, 0.1)
		equal(t, what, in.Count(), want)
	}
	requireCount("as linked", 2)
	s.save(base, bursting("3"))
	requireCount("after the base was saved", 3)

	for text, why := range map[string]string{
		"emitters: [{name: a":           base,
		"emitters: [{name: b}]":         `no emitter called "a"`,
		"extends: ../variant.fx.yaml":   "circle",
		"extends: ../../fx/new.fx.yaml": "new.fx.yaml",
	} {
		s.folder[base] = &fstest.MapFile{Data: []byte(text)}
		_, err := s.Poll()
		if _, ok := errors.AsType[*LoadError](err); !ok || !strings.Contains(err.Error(), why) {
			t.Errorf("%s gives %v, want %s", text, err, why)
		}
		requireCount("while it is broken", 3)
	}
	s.folder[base] = &fstest.MapFile{Data: []byte("extends: late.fx.yaml")}
	if _, err := s.Poll(); err == nil {
		t.Error("a missing file gave no error")
	}
	s.save("shared/deep/late.fx.yaml", bursting("5"))
	requireCount("once the missing file is there", 5)
	s.save(variant, "extends: deep/base.fx.yaml\noverrides: {a.bursts.0.count: 7}")
	requireCount("after the variant was saved", 7)
}

func TestALinkCannotLeaveTheFileSystem(t *testing.T) {
	for _, name := range []string{"../b.fx.yaml", "/b.fx.yaml"} {
		_, err := Load(fstest.MapFS{"a.fx.yaml": {Data: []byte("extends: " + name)}, "b.fx.yaml": {Data: []byte("name: b")}}, "a.fx.yaml")
		if err == nil || !strings.Contains(err.Error(), "outside the bundle or file system") {
			t.Errorf("a link to %s gives %v", name, err)
		}
	}
}
