"""What `export` packs for a server that grades by itself."""
