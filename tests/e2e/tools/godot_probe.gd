# Runs the example's scene, loads an imported ship.glb, and prints what it finds as JSON.
extends SceneTree


func _initialize():
	var scene = load("res://sector.tscn").instance()
	root.add_child(scene)
	yield(scene, "built")
	var found = {"labels": [], "sprites": {}, "surfaces": []}
	for child in scene.get_children():
		if child is Label:
			found.labels.append(child.text)
		if child is Sprite:
			found.sprites[child.name] = [child.texture.get_width(), child.texture.get_height()]
	var ship = load("res://ship.glb").instance()
	found.has_cockpit = ship.find_node("cockpit") != null
	list_surfaces(ship, found.surfaces)
	ship.free()
	print("FOUND ", to_json(found))
	quit()


func list_surfaces(node, surfaces):
	for child in node.get_children():
		list_surfaces(child, surfaces)
	for i in node.mesh.get_surface_count() if node is MeshInstance else 0:
		var material = node.mesh.surface_get_material(i)
		var image = material.albedo_texture.get_data()
		image.convert(Image.FORMAT_RGBA8)
		surfaces.append({"tint": material.albedo_color.to_html(), "pixels": Marshalls.raw_to_base64(image.get_data())})
