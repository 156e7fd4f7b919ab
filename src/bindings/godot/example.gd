extends Node3D


func _ready() -> void:
	var world := Worldseed.new()
	add_child(world)
	var start: Variant = await world.get_json("/galaxy/42/start")
	if start:
		print(start.full_name)
		add_child(await world.get_scene("/ship/42.glb?class=fighter"))
