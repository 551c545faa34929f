export function valveBefore(databaseUrl?: string): Promise<{ url: string; shut(): void; open(): void; remove(): void }>;
