# Plays the scenes that compare.py lists, and saves where their particles are at some frames.
extends SceneTree

const SIDE = 512
const ZOOM = 0.5
# Godot does not tell where 2D particles are. So each adds to one pixel: 1 to red, its size to green.
const TALLY = """shader_type canvas_item;
render_mode skip_vertex_transform, blend_add, unshaded;
varying float size;
void vertex() {
	mat4 m = WORLD_MATRIX * EXTRA_MATRIX;
	size = length(m[0].xy) * 2.0;
	VERTEX = floor(m[3].xy + 0.5) + (size > 0.0 ? UV : vec2(0.0));
}
void fragment() { COLOR = vec4(1.0, size, 0.0, 1.0); }"""

func _initialize():
	var file = File.new()
	file.open("res://jobs.json", File.READ)
	var tally = ShaderMaterial.new()
	tally.shader = Shader.new()
	tally.shader.code = TALLY
	for _settling in 5: # The first frames have lengths of their own.
		yield(self, "idle_frame")
	for job in parse_json(file.get_as_text()):
		yield(VisualServer, "frame_post_draw")
		yield(play(job, tally), "completed")
	OS.kill(OS.get_process_id()) # It hangs on an ordinary exit.

func play(job, tally):
	var view = Viewport.new()
	view.size = Vector2(SIDE, SIDE)
	view.transparent_bg = true
	view.render_target_v_flip = true
	view.render_target_update_mode = Viewport.UPDATE_ALWAYS
	root.add_child(view)
	var nodes = []
	for _copy in job.copies:
		var scene = load("res://%d.tscn" % job.id).instance()
		view.add_child(scene)
		nodes.append(particles_in(scene))
	var origin = Vector2()
	if nodes[0] is Node2D:
		origin = nodes[0].global_position
		view.canvas_transform = Transform2D(Vector2(ZOOM, 0), Vector2(0, ZOOM), view.size / 2 - origin * ZOOM)
		for node in nodes:
			node.material = tally
			node.modulate = Color.white
	# A CPU node takes its first step as it enters the tree.
	var first = 2 if "CPU" in nodes[0].get_class() else 1
	for frame in range(first, job.frames[-1] + 1):
		yield(VisualServer, "frame_post_draw")
		if float(frame) in job.frames:
			record("res://%d-%d" % [job.id, frame], view, nodes, origin)
	view.queue_free()

func particles_in(node):
	if "Particles" in node.get_class():
		return node
	for child in node.get_children():
		if particles_in(child):
			return particles_in(child)

func record(stem, view, nodes, origin):
	var file = File.new()
	var particles = []
	if nodes[0] is Node2D:
		file.open(stem + ".raw", File.WRITE)
		file.store_buffer(view.get_texture().get_data().get_data())
		file.close()
	else:
		for node in nodes:
			for i in node.amount:
				var t = node.global_transform * VisualServer.multimesh_instance_get_transform(node.get_base(), i)
				if t.basis.x.length() > 0:
					particles.append([t.origin.x, t.origin.y, t.origin.z, t.basis.x.length()])
	file.open(stem + ".json", File.WRITE)
	file.store_string(to_json({"particles": particles, "origin": [origin.x, origin.y]}))
	file.close()
