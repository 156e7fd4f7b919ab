export async function showDaily() {}
