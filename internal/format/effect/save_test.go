package effect

import (
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/decl"
)

func TestOpeningAndSavingChangesNoByte(t *testing.T) {
	for _, s := range spellings(t) {
		if file := mustParse(t, s.text); string(file.Bytes(file.Effect)) != s.text {
			t.Errorf("%s: saved as\n%s", s.name, file.Bytes(file.Effect))
		}
	}
}

type edit func(*Effect) *Effect

func set[T any](at decl.Path, value T) edit {
	return func(fx *Effect) *Effect { return decl.With(fx, at, value) }
}

// arrange keeps the items of a list with these indices, in this order, and then adds more.
func arrange[T any](at decl.Path, order []int, more ...T) edit {
	return func(fx *Effect) *Effect {
		var items []T
		for _, i := range order {
			items = append(items, decl.Get[[]T](fx, at)[i])
		}
		return decl.With(fx, at, append(items, more...))
	}
}

func both(first, second edit) edit { return func(fx *Effect) *Effect { return second(first(fx)) } }

func TestSavingChangesOnlyWhatWasEdited(t *testing.T) {
	const (
		a       = "emitters[0]."
		list    = "emitters:\n"
		first   = "  # first\n  - name: a\n    rate: 1.0\n    # drag: 2\n"
		second  = "  # second\n  - name: b # mine\n    speed: 2\n"
		base    = "  - &base\n    name: a # shared\n    rate: 1\n    drag: 2\n"
		derived = "  - <<: *base\n    name: b # derived\n"
	)
	burst := Burst{Time: 1, Count: Constant(5), Cycles: 1}
	for _, c := range []struct {
		name, text string
		edit       edit
		want       string
	}{
		{"spacing and comment stay", withEmitter("rate:   1   # slow"), set(a+"rate", Constant(2)), withEmitter("rate:   2   # slow")},
		{"numbers are short", withEmitter("rate: 1"), set(a+"rate", Number{Min: 0.1, Max: 1e6}), withEmitter("rate: [0.1, 1000000]")},
		{"the other end keeps its spelling", withEmitter("rate: [1.50,'2']"), set(a+"rate", Number{Min: 1.5, Max: 3}), withEmitter("rate: [1.50,3]")},
		{"a key keeps its case", withEmitter("Rate: 1"), set(a+"rate", Constant(2)), withEmitter("Rate: 2")},
		{"wide letters", "emitters: [{name: é🔥, rate: 1}]", set(a+"rate", Constant(2)), "emitters: [{name: é🔥, rate: 2}]"},
		{"a new key takes its declared place", withEmitter("rate: 1", "blend: screen"), set(a+"drag", Constant(2)), withEmitter("rate: 1", "drag: 2", "blend: screen")},
		{"a new first key goes above a list", list + second, both(set("name", "N"), set(a+"drag", Constant(2))), "name: N\n" + list + second + "    drag: 2\n"},
		{"a default goes", withEmitter("rate: 1", "drag: 2"), set(a+"rate", Constant(0)), withEmitter("drag: 2")},
		{"a default with a comment stays", withEmitter("rate: 1 # why"), set(a+"rate", Constant(0)), withEmitter("rate: 0 # why")},
		{"a written default stays", withEmitter("drag: 0", "rate: 1"), set(a+"rate", Constant(2)), withEmitter("drag: 0", "rate: 2")},
		{"an axis is added", withEmitter("gravity: {y: 1}"), set(a+"gravity", Vector{Y: Constant(1), Z: Constant(2)}), withEmitter("gravity: {y: 1, z: 2}")},
		{"a path has slashes", withEmitter(`texture: a\b.png`), set(a+"texture", "../c.png"), withEmitter("texture: ../c.png")},
		{"a step is a fraction", "version: 1\n", set("fixedTimeStep", 1.0/30), "version: 1\nfixedTimeStep: 1/30\n"},
		{
			"one key of a curve", withEmitter("opacityOverLife:", "  - [0, 0] # start", "  - [1, 1]"),
			set(a+"opacityOverLife", curves.Even(curves.Linear, 0.5, 1)), withEmitter("opacityOverLife:", "  - [0, 0.5] # start", "  - [1, 1]"),
		},
		{
			"keys with even times stay keys", withEmitter("opacityOverLife:", "  - [0, 0] # start", "  - [0.25, 1]", "  - [0.5, 1]", "  - [0.75, 1]", "  - [1, 1]"),
			set(a+"opacityOverLife", curves.Even(curves.Linear, 0, 1, 2, 1, 1)),
			withEmitter("opacityOverLife:", "  - [0, 0] # start", "  - [0.25, 1]", "  - [0.5, 2]", "  - [0.75, 1]", "  - [1, 1]"),
		},
		{
			"plain values stay plain", withEmitter("opacityOverLife:", "  - 0 # start", "  - 1", "  - 0"),
			set(a+"opacityOverLife", curves.Even(curves.Linear, 0, 2, 0)), withEmitter("opacityOverLife:", "  - 0 # start", "  - 2", "  - 0"),
		},
		{"a first burst", withEmitter("rate: 1"), arrange(a+"bursts", nil, burst), withEmitter("rate: 1", "bursts:", "  - {time: 1, count: 5}")},
		{"a burst in brackets", withEmitter("bursts: [{count: 2}]"), arrange(a+"bursts", []int{0}, burst), withEmitter("bursts: [{count: 2}, {time: 1, count: 5}]")},
		{
			"a burst goes with its comment", withEmitter("bursts:", "- {count: 2} # two", "- {count: 3} # three"),
			arrange[Burst](a+"bursts", []int{1}), withEmitter("bursts:", "- {count: 3} # three"),
		},
		{
			"bursts swap", withEmitter("bursts:", "- {count: 2} # two", "- {count: 3} # three"),
			arrange[Burst](a+"bursts", []int{1, 0}), withEmitter("bursts:", "- {count: 3} # three", "- {count: 2} # two"),
		},
		{"the last burst goes", withEmitter("bursts:", "  - {count: 2}", "rate: 1"), arrange[Burst](a+"bursts", nil), withEmitter("rate: 1")},
		{"the last burst takes its comment", withEmitter("bursts:", "  - {count: 2} # two", "rate: 1"), arrange[Burst](a+"bursts", nil), withEmitter("rate: 1")},
		{"an emptied list keeps its own comment", withEmitter("bursts: # all", "  - {count: 2}"), arrange[Burst](a+"bursts", nil), withEmitter("bursts: [] # all")},
		{"a first emitter", "emitters: [] # none\n", arrange("emitters", nil, NewEmitter("a")), "emitters: # none\n  - name: a\n"},
		{"an emitter is added", list + first, arrange("emitters", []int{0}, NewEmitter("c")), list + first + "  - name: c\n"},
		{"an emitter goes", list + first + "\n" + second, arrange[Emitter]("emitters", []int{1}), list + second},
		{"emitters swap", list + first + "\n" + second + "# end\n", arrange[Emitter]("emitters", []int{1, 0}), list + second + "\n" + first + "# end\n"},
		{"the last emitter goes", list + second, arrange[Emitter]("emitters", nil), "emitters: []\n"},
		{
			"a renamed emitter keeps its comments", list + second, both(set(a+"name", "c"), set(a+"drag", Constant(3))),
			list + "  # second\n  - name: c # mine\n    speed: 2\n    drag: 3\n",
		},
		{"a new emitter does not take over a deleted one's comments", list + second, arrange("emitters", nil, NewEmitter("c")), list + "  - name: c\n"},
		{
			"a comment in a list in brackets stays", "emitters: [\n  {name: a}, # one\n  {name: b},\n]\n", arrange("emitters", []int{0, 1}, NewEmitter("c")),
			"emitters: [\n  {name: a}, # one\n  {name: b},\n  {name: c},\n]\n",
		},
		{"an alias gives way", withEmitter("speed: &v 2", "drag: *v"), set(a+"drag", Constant(3)), withEmitter("speed: &v 2", "drag: 3")},
		{"an anchor leaves its alias as it was", withEmitter("speed: &v 2", "drag: *v"), set(a+"speed", Constant(3)), withEmitter("speed: &v 3", "drag: 2")},
		{"a merged value is overridden", list + base + derived, set("emitters[1].rate", Constant(0)), list + base + derived + "    rate: 0\n"},
		{
			"an anchor that goes is written out", list + base + derived, arrange[Emitter]("emitters", []int{1}),
			list + "  - name: b # derived\n    rate: 1\n    drag: 2\n",
		},
		{
			"an alias that moves above its anchor is written out",
			list + "  - {name: a, speed: &v [1, 2]} # one\n  - {name: b, speed: *v} # two\n", arrange[Emitter]("emitters", []int{1, 0}),
			list + "  - {name: b, speed: [1, 2]} # two\n  - {name: a, speed: &v [1, 2]} # one\n",
		},
		{"JSON stays JSON", `{"emitters": [{"name": "a"}]}`, set(a+"blend", "screen"), `{"emitters": [{"name": "a", "blend": "screen"}]}`},
	} {
		t.Run(c.name, func(t *testing.T) {
			file := mustParse(t, c.text)
			if got := string(file.Bytes(c.edit(file.Effect))); got != c.want {
				t.Errorf("saved\n%s\nwant\n%s", got, c.want)
			}
		})
	}
}

func TestNewFileHoldsNoDefaults(t *testing.T) {
	fx := arrange("emitters", nil, NewEmitter("a"))(New())
	if got, want := string(new(File).Bytes(set("emitters[0].rate", Constant(4))(fx))), withEmitter("rate: 4"); got != want {
		t.Errorf("saved\n%s\nwant\n%s", got, want)
	}
}

func TestWithFilesRenamesOnlyFilesInACopy(t *testing.T) {
	fx := mustParse(t, "emitters: [{name: a, texture: a.png}, {name: b, texture: builtin:ring}, {name: c}]").Effect
	var got []Texture
	for _, emitter := range append(fx.WithFiles(func(path string) string { return "../" + path }).Emitters, fx.Emitters[0]) {
		got = append(got, emitter.Texture)
	}
	if want := []Texture{"../a.png", "builtin:ring", "", "a.png"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
