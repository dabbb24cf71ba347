import { z } from 'zod';

// The content security policy forbids the compiled validators that zod would otherwise try.
z.config({ jitless: true });
