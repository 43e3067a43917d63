# Rebuilds each frame from what Godot read in the resource, and compares it with the PNG frame.
extends SceneTree

func _init():
	var faults = 0
	for name in ["grid", "packed", "-on \"several\" pages"]:
		var verdict = check(name)
		printerr("godot3  ", name, ": ", verdict)
		faults += int(not str(verdict).begins_with("ok"))
	quit(faults)

func check(name):
	var frames = load("res://sheets/" + name + ".tres")
	if frames == null or not frames.has_animation(name):
		return "did not load"
	var told = [frames.get_frame_count(name), frames.get_animation_speed(name), frames.get_meta("offset")]
	if told != [20, 25.0, Vector2(12, -12)]:
		return "count, speed and offset are " + str(told)
	var files = list("res://frames")
	var pages = {}
	for k in 20:
		var texture = frames.get_frame(name, k)
		pages[texture.atlas.resource_path] = true
		var got = Image.new()
		got.create(texture.get_width(), texture.get_height(), false, Image.FORMAT_RGBA8)
		got.blit_rect(picture(texture.atlas.resource_path), texture.region, texture.margin.position)
		var want = picture("res://frames/" + files[k])
		# Colour bled under clear pixels does not count.
		got.premultiply_alpha()
		want.premultiply_alpha()
		if got.get_data() != want.get_data():
			return "frame %d differs" % k
	var blends = []
	for sprite in sprites("res://sheets", name):
		if sprite.frames.get_frame_count(sprite.animation) != 20:
			return sprite.animation + " has not 20 frames"
		blends.append(sprite.material.blend_mode)
		sprite.free()
	if blends != [CanvasItemMaterial.BLEND_MODE_ADD, CanvasItemMaterial.BLEND_MODE_MIX]:
		return "the layers' blends are " + str(blends)
	return "ok, 20 frames on %d page(s), and 2 layers" % pages.size()

# The manual's loader.
func sprites(folder, name):
	var made = []
	for layer in load("%s/%s.tres" % [folder, name]).get_meta("layers"):
		var sprite = AnimatedSprite.new()
		sprite.frames = load("%s/%s.tres" % [folder, layer.name])
		sprite.offset = sprite.frames.get_meta("offset")
		sprite.material = CanvasItemMaterial.new()
		sprite.material.blend_mode = layer.blend_mode
		sprite.play(layer.name)
		made.append(sprite)
	return made

func picture(path):
	var image = Image.new()
	image.load(ProjectSettings.globalize_path(path))
	image.convert(Image.FORMAT_RGBA8)
	return image

func list(path):
	var folder = Directory.new()
	folder.open(path)
	folder.list_dir_begin(true, true)
	var files = []
	var file = folder.get_next()
	while file != "":
		files.append(file)
		file = folder.get_next()
	files.sort()
	return files
