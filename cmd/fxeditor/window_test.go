package main

import (
	"strings"
	"testing"
)

func TestTheWindowNeedsAnXDisplayOnlyWhereItUsesOne(t *testing.T) {
	for _, c := range []struct{ system, x, wayland, want string }{
		{"linux", ":0", "", ""},
		{"linux", ":0", "wayland-0", ""},
		{"linux", "", "wayland-0", "XWayland"},
		{"linux", "", "", "DISPLAY is not set"},
		{"freebsd", "", "wayland-0", "XWayland"},
		{"windows", "", "", ""},
		{"darwin", "", "", ""},
	} {
		environment := map[string]string{"DISPLAY": c.x, "WAYLAND_DISPLAY": c.wayland}
		got := whyNoDisplay(c.system, func(name string) string { return environment[name] })
		if !strings.Contains(got, c.want) || (got == "") != (c.want == "") {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}
