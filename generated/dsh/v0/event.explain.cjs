// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
var M=Object.defineProperty;var G=Object.getOwnPropertyDescriptor;var K=Object.getOwnPropertyNames;var Z=Object.prototype.hasOwnProperty;var H=(j,S)=>{for(var x in S)M(j,x,{get:S[x],enumerable:!0})},J=(j,S,x,b)=>{if(S&&typeof S=="object"||typeof S=="function")for(let y of K(S))!Z.call(j,y)&&y!==x&&M(j,y,{get:()=>S[y],enumerable:!(b=G(S,
y))||b.enumerable});return j};var z=j=>J(M({},"__esModule",{value:!0}),j);var He={};H(He,{unions:()=>Ke,validate:()=>Ge,wordings:()=>Ze});module.exports=z(He);var k=j=>L(j)?`.${j}`:`[${JSON.stringify(j)}]`,L=j=>Q(j)===!1&&/^[a-zA-Z_$][a-zA-Z_$0-9]*$/g.test(j),Q=j=>X.has(j),X=new Set(["break","case","catch","class","const","continue","debugger","default","de\
lete","do","else","enum","export","extends","false","finally","for","function","if","import","in","instanceof","new","null","return","super","switch","this","throw","true","try","typeof","var","void",
"while","with"]);var T=j=>{let S=x=>{if(j.length===0)return!0;let b=j[j.length-1].path;return x.length>b.length||b.substring(0,x.length)!==x};return(x,b)=>(x&&S(b.path)&&(b.value===void 0&&(b.description??=["The value\
 at this path is `undefined`.","",`Please fill the \`${b.expected}\` typed value next time.`].join(`
`)),j.push(b)),!1)};var O=j=>Object.assign(j,{"~standard":{version:1,vendor:"typia",validate:S=>{let x=j(S);return x.success?{value:x.data}:{issues:x.errors.map(b=>({message:`expected ${b.expected}, got ${b.value}`,path:ee(
b.path)}))}}}}),w;(function(j){j[j.Start=0]="Start",j[j.Property=1]="Property",j[j.StringKey=2]="StringKey",j[j.NumberKey=3]="NumberKey"})(w||(w={}));var ee=j=>{if(!j.startsWith("$input"))throw new Error(
`Invalid path: ${JSON.stringify(j)}`);let S=[],x="",b=w.Start,y=5;for(;y<j.length-1;){y++;let d=j[y];if(b===w.Property?d==="."||d==="["?(S.push({key:x}),b=w.Start):y===j.length-1?(x+=d,S.push({key:x}),
y++,b=w.Start):x+=d:b===w.StringKey?d==='"'?(S.push({key:JSON.parse(x+d)}),y+=2,b=w.Start):d==="\\"?(x+=j[y],y++,x+=j[y]):x+=d:b===w.NumberKey&&(d==="]"?(S.push({key:Number.parseInt(x)}),y++,b=w.Start):
x+=d),b===w.Start&&y<j.length-1){let o=j[y];if(x="",o==="[")j[y+1]==='"'?(b=w.StringKey,y++,x='"'):b=w.NumberKey;else if(o===".")b=w.Property;else throw new Error("Unreachable: pointer points invalid \
character")}}if(b!==w.Start)throw new Error(`Failed to parse path: ${JSON.stringify(j)}`);return S};var te=j=>{let S=0;for(let x of j)S++;return S};var q=(j,S)=>j.length>=2*S||te(j)>=S,se=j=>j.every((S,x)=>x===0||typeof S==typeof j[0]&&j[x-1]<S),D=j=>se(j)||new Set(j).size===j.length,$=/^\d{4}-\d{2}-\d{2}T\d{2}:\d{2}:\d{2}\.\d{3}Z$/u,U=new Set(["\
compact"]),E=(j,S)=>{for(let x in j)if(!S.has(x))return!1;return!0},W=new Set(["type","seq","time","data","ignorable","surfaceOp","sourceEventSeqs"]),ae=new Set(["turn","step","message","usage","inter\
rupted"]),B=new Set(["kind","provider","model","replayState"]),V=new Set(["inputTokens","outputTokens","cacheReadTokens","cacheWriteTokens","reasoningTokens"]),oe=new Set(["turn","step","message","err\
or","meta"]),F=new Set(["type","toolCallId","content","isError"]),N=new Set(["type","seq","time","data","ignorable"]),de=new Set(["config","adapterDefaults","system","tools"]),ce=new Set(["provider","\
model","reasoningEffort","temperature","maxTokens","stop"]),ne=new Set(["reasoningEffort","maxTokens"]),le=new Set(["provider","model","contextWindow"]),me=new Set(["target","start","inserted","remove\
dCount","outcome"]),fe=new Set(["preset","origin"]),ye=new Set(["mode","source"]),ue=new Set(["policy","source"]),ve=new Set(["id","toolName","callId","reason"]),ge=new Set(["commandId","name","source",
"args"]),he=new Set(["commandId","kind","text","sourceEventSeq"]),be=new Set(["compactionId","turn","sourceCommandId"]),ie=new Set(["compactionId","turn","sourceCommandId","error"]),je=new Set(["turn",
"point","dialect","handlerId","matcher"]),xe=new Set(["turn","point","handlerId","decision","durationMs","exitCode","stderrSummary"]),Se=new Set(["runId","seq","label","childId","phase"]),Re=new Set([
"id","name","description","provider","context","phase","error"]),ke=new Set(["id","revision","subject","description","status","blockedBy","writeScopes","ownerId"]),Ie=new Set(["compactionId","shadowed\
Range","shadowedSeqs","shadowedTokenCount","provider","model","summary","sourceCommandId","maxTokens","usage","rawOutput"]),Ae=new Set(["compactionId","shadowedRange","shadowedSeqs","shadowedTokenCoun\
t","provider","model","summary","sourceCommandId","maxTokens","usage","rawOutput","llmStreamCall"]),C=new Set(["message","code","status","providerRetryAfterMs","requestId"]),qe=new Set(["kind","provid\
er","model"]),Te=new Set(["mode","version","provider","label"]),Oe=new Set(["mode","version","provider","label","agentProvider","agentModel","persona","toolFilter"]),Ee=new Set(["allow","deny"]),Ne=new Set(
["operation","version","id","acceptedAt"]),Pe=new Set(["attachmentId","mediaType","bytes","width","height","name","originalDimensions"]),_e=new Set(["kind","rpcId","clientTimeZone"]),we=new Set(["kind",
"plugin","form"]),$e=new Set(["kind","plugin","compactionId","sourceCommandId","form"]),De=new Set(["kind","plugin","compactionId","sourceCommandId","form","summary"]),Ue=new Set(["kind","plugin","com\
pactionId","sourceCommandId","form","sections"]),Ve=new Set(["kind","form","changes","baseline","baselineIdentity"]),Ce=new Set(["action","scope","path","digest"]),Me=new Set(["kind","form","entries",
"update"]),We=new Set(["type","index","id","name","argumentsDelta"]),Be=new Set(["type","reason","replayState"]),Fe=new Set(["response","blocks"]),Ge=(()=>{let j=(d,o=!0)=>typeof d.type=="string"&&!1,
S=(d,o,e=!0)=>[typeof d.type=="string"&&y(e,{path:o+".type",expected:"string & Rule0",value:d.type})||y(e,{path:o+".type",expected:"(string & Rule0)",value:d.type}),e===!1||Object.keys(d).map(t=>(["ty\
pe"].some(s=>t===s)||d[t]===void 0,!0)).every(t=>t)].every(t=>t),x=(d,o=!0)=>typeof d=="object"&&d!==null&&j(d,!0),b,y;return O(d=>{if(x(d)===!1){b=[],y=T(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||
y(!0,{path:t+"",expected:"DshV0Event",value:e}))&&S(e,t+"",!0)||y(!0,{path:t+"",expected:"DshV0Event",value:e}))(d,"$input",!0);let o=b.length===0;return o?{success:o,data:d}:{success:o,errors:b,data:d}}
return{success:!0,data:d}})})(),Ke={Union0:{key:"type",tags:["user/message","assistant/message","tool/result","assistant/chunk","step/start","step/end","tool/call","turn/start","turn/end","request/hea\
der","request/context","todo/write","session/end-seed","agent/inbox/spliced","agent-preset/selected","permission/preset","sandbox/mode","approval/policy","approval/asked","approval/decided","command/r\
un","command/done","compaction/start","compaction/end","compaction/prune","compaction/summary","llm/retry","llm/retry-started","session/title","session/title-llm-request","subagent/descriptor","tool/c\
ode-dispatch-start","tool/code-dispatch","plan/mode","feedback/record","hook/invoked","hook/result","goal/change","schedule/change","tool-workflow/run-start","tool-workflow/agent-start","tool-workflow\
/agent-end","tool-workflow/run-end","web/deepseek-search-llm-request","team/member","team/task","team/message/queued","team/message/delivered"],exclusive:!0,arms:[(()=>{let j=(n,m=!0)=>n.type==="user/\
message"&&typeof n.seq=="number"&&Number.isInteger(n.seq)&&n.seq>=0&&n.seq<=9007199254740991&&typeof n.time=="number"&&Number.isInteger(n.time)&&n.time>=-9007199254740991&&n.time<=9007199254740991&&typeof n.
data=="object"&&n.data!==null&&S(n.data,m)&&(n.ignorable===void 0||n.ignorable===!0)&&n.surfaceOp!==null&&n.surfaceOp!==void 0&&(n.surfaceOp==="append"||typeof n.surfaceOp=="object"&&n.surfaceOp!==null&&
y(n.surfaceOp,m))&&(n.sourceEventSeqs===void 0||Array.isArray(n.sourceEventSeqs)&&n.sourceEventSeqs.length>=1&&D(n.sourceEventSeqs)&&n.sourceEventSeqs.every((l,v)=>typeof l=="number"&&Number.isInteger(
l)&&l>=0&&l<=9007199254740991))&&E(n,W),S=(n,m=!0)=>typeof n.id=="string"&&q(n.id,1)&&n.role==="user"&&Array.isArray(n.content)&&n.content.every((l,v)=>typeof l=="object"&&l!==null&&x(l,m))&&typeof n.
source=="object"&&n.source!==null&&b(n.source,m)&&Object.keys(n).length===4,x=(n,m=!0)=>typeof n.type=="string"&&!1,b=(n,m=!0)=>typeof n.kind=="string"&&!1,y=(n,m=!0)=>n.op==="replace"&&typeof n.start==
"number"&&Number.isInteger(n.start)&&n.start>=0&&n.start<=9007199254740991&&typeof n.end=="number"&&Number.isInteger(n.end)&&n.end>=0&&n.end<=9007199254740991&&Object.keys(n).length===3,d=(n,m,l=!0)=>[
n.type==="user/message"||c(l,{path:m+".type",expected:'"user/message"',value:n.type}),typeof n.seq=="number"&&(Number.isInteger(n.seq)&&n.seq>=0&&n.seq<=9007199254740991||c(l,{path:m+".seq",expected:"\
number & Rule1",value:n.seq}))||c(l,{path:m+".seq",expected:"(number & Rule1)",value:n.seq}),typeof n.time=="number"&&(Number.isInteger(n.time)&&n.time>=-9007199254740991&&n.time<=9007199254740991||c(
l,{path:m+".time",expected:"number & Rule2",value:n.time}))||c(l,{path:m+".time",expected:"(number & Rule2)",value:n.time}),(typeof n.data=="object"&&n.data!==null||c(l,{path:m+".data",expected:"DshV0\
UserMessage",value:n.data}))&&o(n.data,m+".data",l)||c(l,{path:m+".data",expected:"DshV0UserMessage",value:n.data}),n.ignorable===void 0||n.ignorable===!0||c(l,{path:m+".ignorable",expected:"(true | u\
ndefined)",value:n.ignorable}),(n.surfaceOp!==null||c(l,{path:m+".surfaceOp",expected:'("append" | __type)',value:n.surfaceOp}))&&(n.surfaceOp!==void 0||c(l,{path:m+".surfaceOp",expected:'("append" | \
__type)',value:n.surfaceOp}))&&(n.surfaceOp==="append"||(typeof n.surfaceOp=="object"&&n.surfaceOp!==null||c(l,{path:m+".surfaceOp",expected:'("append" | __type)',value:n.surfaceOp}))&&r(n.surfaceOp,m+
".surfaceOp",l)||c(l,{path:m+".surfaceOp",expected:'("append" | __type)',value:n.surfaceOp})),n.sourceEventSeqs===void 0||(Array.isArray(n.sourceEventSeqs)||c(l,{path:m+".sourceEventSeqs",expected:"((\
Array<number & Rule1> & Rule3) | undefined)",value:n.sourceEventSeqs}))&&(n.sourceEventSeqs.length>=1&&D(n.sourceEventSeqs)||c(l,{path:m+".sourceEventSeqs",expected:"Array<> & Rule3",value:n.sourceEventSeqs}))&&
n.sourceEventSeqs.map((v,u)=>typeof v=="number"&&(Number.isInteger(v)&&v>=0&&v<=9007199254740991||c(l,{path:m+".sourceEventSeqs["+u+"]",expected:"number & Rule1",value:v}))||c(l,{path:m+".sourceEventS\
eqs["+u+"]",expected:"(number & Rule1)",value:v})).every(v=>v)||c(l,{path:m+".sourceEventSeqs",expected:"((Array<number & Rule1> & Rule3) | undefined)",value:n.sourceEventSeqs}),Object.keys(n).length===
5||l===!1||Object.keys(n).map(v=>{if(["type","seq","time","data","ignorable","surfaceOp","sourceEventSeqs"].some(h=>v===h))return!0;let u=n[v];return u===void 0?!0:c(l,{path:m+k(v),expected:"undefined",
value:u,description:[`The property \`${v}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(v=>v)].every(v=>v),o=(n,m,l=!0)=>[typeof n.id=="string"&&(q(n.id,1)||c(l,{path:m+".id",expected:"string & Rule5",value:n.id}))||c(l,{path:m+".id",expected:"(string & Rule5)",value:n.id}),
n.role==="user"||c(l,{path:m+".role",expected:'"user"',value:n.role}),(Array.isArray(n.content)||c(l,{path:m+".content",expected:"Array<DshV0Block>",value:n.content}))&&n.content.map((v,u)=>(typeof v==
"object"&&v!==null||c(l,{path:m+".content["+u+"]",expected:"DshV0Block",value:v}))&&e(v,m+".content["+u+"]",l)||c(l,{path:m+".content["+u+"]",expected:"DshV0Block",value:v})).every(v=>v)||c(l,{path:m+
".content",expected:"Array<DshV0Block>",value:n.content}),(typeof n.source=="object"&&n.source!==null||c(l,{path:m+".source",expected:"DshV0Source",value:n.source}))&&t(n.source,m+".source",l)||c(l,{path:m+
".source",expected:"DshV0Source",value:n.source}),Object.keys(n).length===4||l===!1||Object.keys(n).map(v=>{if(["id","role","content","source"].some(h=>v===h))return!0;let u=n[v];return u===void 0?!0:
c(l,{path:m+k(v),expected:"undefined",value:u,description:[`The property \`${v}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(v=>v)].every(v=>v),e=(n,m,l=!0)=>[typeof n.type=="string"&&c(l,{path:m+".type",expected:"string & Rule15",value:n.type})||c(l,{path:m+".type",expected:"(string & Rule15)",value:n.type}),l===
!1||Object.keys(n).map(v=>(["type"].some(h=>v===h)||n[v]===void 0,!0)).every(v=>v)].every(v=>v),t=(n,m,l=!0)=>[typeof n.kind=="string"&&c(l,{path:m+".kind",expected:"string & Rule16",value:n.kind})||c(
l,{path:m+".kind",expected:"(string & Rule16)",value:n.kind}),l===!1||Object.keys(n).map(v=>(["kind"].some(h=>v===h)||n[v]===void 0,!0)).every(v=>v)].every(v=>v),r=(n,m,l=!0)=>[n.op==="replace"||c(l,{
path:m+".op",expected:'"replace"',value:n.op}),typeof n.start=="number"&&(Number.isInteger(n.start)&&n.start>=0&&n.start<=9007199254740991||c(l,{path:m+".start",expected:"number & Rule1",value:n.start}))||
c(l,{path:m+".start",expected:"(number & Rule1)",value:n.start}),typeof n.end=="number"&&(Number.isInteger(n.end)&&n.end>=0&&n.end<=9007199254740991||c(l,{path:m+".end",expected:"number & Rule1",value:n.
end}))||c(l,{path:m+".end",expected:"(number & Rule1)",value:n.end}),Object.keys(n).length===3||l===!1||Object.keys(n).map(v=>{if(["op","start","end"].some(h=>v===h))return!0;let u=n[v];return u===void 0?
!0:c(l,{path:m+k(v),expected:"undefined",value:u,description:[`The property \`${v}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(v=>v)].every(v=>v),s=(n,m=!0)=>typeof n=="object"&&n!==null&&j(n,!0),a,c;return O(n=>{if(s(n)===!1){a=[],c=T(a),((l,v,u=!0)=>(typeof l=="object"&&l!==null||c(!0,{path:v+"",expected:"Union\
0Part0",value:l}))&&d(l,v+"",!0)||c(!0,{path:v+"",expected:"Union0Part0",value:l}))(n,"$input",!0);let m=a.length===0;return m?{success:m,data:n}:{success:m,errors:a,data:n}}return{success:!0,data:n}})})(),
(()=>{let j=(f,i=!0)=>f.type==="assistant/message"&&typeof f.seq=="number"&&Number.isInteger(f.seq)&&f.seq>=0&&f.seq<=9007199254740991&&typeof f.time=="number"&&Number.isInteger(f.time)&&f.time>=-9007199254740991&&
f.time<=9007199254740991&&typeof f.data=="object"&&f.data!==null&&S(f.data,i)&&(f.ignorable===void 0||f.ignorable===!0)&&f.surfaceOp!==null&&f.surfaceOp!==void 0&&(f.surfaceOp==="append"||typeof f.surfaceOp==
"object"&&f.surfaceOp!==null&&e(f.surfaceOp,i))&&(f.sourceEventSeqs===void 0||Array.isArray(f.sourceEventSeqs)&&D(f.sourceEventSeqs)&&f.sourceEventSeqs.every((g,R)=>typeof g=="number"&&Number.isInteger(
g)&&g>=0&&g<=9007199254740991))&&E(f,W),S=(f,i=!0)=>typeof f.turn=="number"&&Number.isInteger(f.turn)&&f.turn>=1&&f.turn<=9007199254740991&&typeof f.step=="number"&&Number.isInteger(f.step)&&f.step>=1&&
f.step<=9007199254740991&&typeof f.message=="object"&&f.message!==null&&x(f.message,i)&&(f.usage===void 0||typeof f.usage=="object"&&f.usage!==null&&o(f.usage,i))&&(f.interrupted===void 0||f.interrupted===
!0)&&E(f,ae),x=(f,i=!0)=>typeof f.id=="string"&&q(f.id,1)&&f.role==="assistant"&&Array.isArray(f.content)&&f.content.every((g,R)=>typeof g=="object"&&g!==null&&b(g,i))&&typeof f.source=="object"&&f.source!==
null&&y(f.source,i)&&Object.keys(f).length===4,b=(f,i=!0)=>typeof f.type=="string"&&!1,y=(f,i=!0)=>f.kind==="model"&&typeof f.provider=="string"&&q(f.provider,1)&&typeof f.model=="string"&&q(f.model,1)&&
(f.replayState===null||f.replayState===void 0||typeof f.replayState=="string"||typeof f.replayState=="number"||typeof f.replayState=="boolean"||Array.isArray(f.replayState)||typeof f.replayState=="obj\
ect"&&f.replayState!==null&&Array.isArray(f.replayState)===!1&&d(f.replayState,i))&&E(f,B),d=(f,i=!0)=>!0,o=(f,i=!0)=>typeof f.inputTokens=="number"&&Number.isInteger(f.inputTokens)&&f.inputTokens>=0&&
f.inputTokens<=9007199254740991&&typeof f.outputTokens=="number"&&Number.isInteger(f.outputTokens)&&f.outputTokens>=0&&f.outputTokens<=9007199254740991&&(f.cacheReadTokens===void 0||typeof f.cacheReadTokens==
"number"&&Number.isInteger(f.cacheReadTokens)&&f.cacheReadTokens>=0&&f.cacheReadTokens<=9007199254740991)&&(f.cacheWriteTokens===void 0||typeof f.cacheWriteTokens=="number"&&Number.isInteger(f.cacheWriteTokens)&&
f.cacheWriteTokens>=0&&f.cacheWriteTokens<=9007199254740991)&&(f.reasoningTokens===void 0||typeof f.reasoningTokens=="number"&&Number.isInteger(f.reasoningTokens)&&f.reasoningTokens>=0&&f.reasoningTokens<=
9007199254740991)&&E(f,V),e=(f,i=!0)=>f.op==="replace"&&typeof f.start=="number"&&Number.isInteger(f.start)&&f.start>=0&&f.start<=9007199254740991&&typeof f.end=="number"&&Number.isInteger(f.end)&&f.end>=
0&&f.end<=9007199254740991&&Object.keys(f).length===3,t=(f,i,g=!0)=>[f.type==="assistant/message"||h(g,{path:i+".type",expected:'"assistant/message"',value:f.type}),typeof f.seq=="number"&&(Number.isInteger(
f.seq)&&f.seq>=0&&f.seq<=9007199254740991||h(g,{path:i+".seq",expected:"number & Rule1",value:f.seq}))||h(g,{path:i+".seq",expected:"(number & Rule1)",value:f.seq}),typeof f.time=="number"&&(Number.isInteger(
f.time)&&f.time>=-9007199254740991&&f.time<=9007199254740991||h(g,{path:i+".time",expected:"number & Rule2",value:f.time}))||h(g,{path:i+".time",expected:"(number & Rule2)",value:f.time}),(typeof f.data==
"object"&&f.data!==null||h(g,{path:i+".data",expected:"DshV0AssistantReply",value:f.data}))&&r(f.data,i+".data",g)||h(g,{path:i+".data",expected:"DshV0AssistantReply",value:f.data}),f.ignorable===void 0||
f.ignorable===!0||h(g,{path:i+".ignorable",expected:"(true | undefined)",value:f.ignorable}),(f.surfaceOp!==null||h(g,{path:i+".surfaceOp",expected:'("append" | __type.o2)',value:f.surfaceOp}))&&(f.surfaceOp!==
void 0||h(g,{path:i+".surfaceOp",expected:'("append" | __type.o2)',value:f.surfaceOp}))&&(f.surfaceOp==="append"||(typeof f.surfaceOp=="object"&&f.surfaceOp!==null||h(g,{path:i+".surfaceOp",expected:'\
("append" | __type.o2)',value:f.surfaceOp}))&&l(f.surfaceOp,i+".surfaceOp",g)||h(g,{path:i+".surfaceOp",expected:'("append" | __type.o2)',value:f.surfaceOp})),f.sourceEventSeqs===void 0||(Array.isArray(
f.sourceEventSeqs)||h(g,{path:i+".sourceEventSeqs",expected:"((Array<number & Rule1> & Rule4) | undefined)",value:f.sourceEventSeqs}))&&(D(f.sourceEventSeqs)||h(g,{path:i+".sourceEventSeqs",expected:"\
Array<> & Rule4",value:f.sourceEventSeqs}))&&f.sourceEventSeqs.map((R,I)=>typeof R=="number"&&(Number.isInteger(R)&&R>=0&&R<=9007199254740991||h(g,{path:i+".sourceEventSeqs["+I+"]",expected:"number & \
Rule1",value:R}))||h(g,{path:i+".sourceEventSeqs["+I+"]",expected:"(number & Rule1)",value:R})).every(R=>R)||h(g,{path:i+".sourceEventSeqs",expected:"((Array<number & Rule1> & Rule4) | undefined)",value:f.
sourceEventSeqs}),Object.keys(f).length===5||g===!1||Object.keys(f).map(R=>{if(["type","seq","time","data","ignorable","surfaceOp","sourceEventSeqs"].some(A=>R===A))return!0;let I=f[R];return I===void 0?
!0:h(g,{path:i+k(R),expected:"undefined",value:I,description:[`The property \`${R}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(R=>R)].every(R=>R),r=(f,i,g=!0)=>[typeof f.turn=="number"&&(Number.isInteger(f.turn)&&f.turn>=1&&f.turn<=9007199254740991||h(g,{path:i+".turn",expected:"number & Rule6",value:f.turn}))||h(
g,{path:i+".turn",expected:"(number & Rule6)",value:f.turn}),typeof f.step=="number"&&(Number.isInteger(f.step)&&f.step>=1&&f.step<=9007199254740991||h(g,{path:i+".step",expected:"number & Rule6",value:f.
step}))||h(g,{path:i+".step",expected:"(number & Rule6)",value:f.step}),(typeof f.message=="object"&&f.message!==null||h(g,{path:i+".message",expected:"DshV0AssistantMessage",value:f.message}))&&s(f.message,
i+".message",g)||h(g,{path:i+".message",expected:"DshV0AssistantMessage",value:f.message}),f.usage===void 0||(typeof f.usage=="object"&&f.usage!==null||h(g,{path:i+".usage",expected:"(DshV0Usage | und\
efined)",value:f.usage}))&&m(f.usage,i+".usage",g)||h(g,{path:i+".usage",expected:"(DshV0Usage | undefined)",value:f.usage}),f.interrupted===void 0||f.interrupted===!0||h(g,{path:i+".interrupted",expected:"\
(true | undefined)",value:f.interrupted}),Object.keys(f).length===3||g===!1||Object.keys(f).map(R=>{if(["turn","step","message","usage","interrupted"].some(A=>R===A))return!0;let I=f[R];return I===void 0?
!0:h(g,{path:i+k(R),expected:"undefined",value:I,description:[`The property \`${R}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(R=>R)].every(R=>R),s=(f,i,g=!0)=>[typeof f.id=="string"&&(q(f.id,1)||h(g,{path:i+".id",expected:"string & Rule5",value:f.id}))||h(g,{path:i+".id",expected:"(string & Rule5)",value:f.id}),
f.role==="assistant"||h(g,{path:i+".role",expected:'"assistant"',value:f.role}),(Array.isArray(f.content)||h(g,{path:i+".content",expected:"Array<DshV0Block>",value:f.content}))&&f.content.map((R,I)=>(typeof R==
"object"&&R!==null||h(g,{path:i+".content["+I+"]",expected:"DshV0Block",value:R}))&&a(R,i+".content["+I+"]",g)||h(g,{path:i+".content["+I+"]",expected:"DshV0Block",value:R})).every(R=>R)||h(g,{path:i+
".content",expected:"Array<DshV0Block>",value:f.content}),(typeof f.source=="object"&&f.source!==null||h(g,{path:i+".source",expected:"DshV0ModelSource",value:f.source}))&&c(f.source,i+".source",g)||h(
g,{path:i+".source",expected:"DshV0ModelSource",value:f.source}),Object.keys(f).length===4||g===!1||Object.keys(f).map(R=>{if(["id","role","content","source"].some(A=>R===A))return!0;let I=f[R];return I===
void 0?!0:h(g,{path:i+k(R),expected:"undefined",value:I,description:[`The property \`${R}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(R=>R)].every(R=>R),a=(f,i,g=!0)=>[typeof f.type=="string"&&h(g,{path:i+".type",expected:"string & Rule15",value:f.type})||h(g,{path:i+".type",expected:"(string & Rule15)",value:f.type}),g===
!1||Object.keys(f).map(R=>(["type"].some(A=>R===A)||f[R]===void 0,!0)).every(R=>R)].every(R=>R),c=(f,i,g=!0)=>[f.kind==="model"||h(g,{path:i+".kind",expected:'"model"',value:f.kind}),typeof f.provider==
"string"&&(q(f.provider,1)||h(g,{path:i+".provider",expected:"string & Rule5",value:f.provider}))||h(g,{path:i+".provider",expected:"(string & Rule5)",value:f.provider}),typeof f.model=="string"&&(q(f.
model,1)||h(g,{path:i+".model",expected:"string & Rule5",value:f.model}))||h(g,{path:i+".model",expected:"(string & Rule5)",value:f.model}),f.replayState===null||f.replayState===void 0||typeof f.replayState==
"string"||typeof f.replayState=="number"||typeof f.replayState=="boolean"||Array.isArray(f.replayState)||typeof f.replayState=="object"&&f.replayState!==null&&Array.isArray(f.replayState)===!1&&n(f.replayState,
i+".replayState",g)||h(g,{path:i+".replayState",expected:"(Array<unknown> | __type | boolean | null | number | string | undefined)",value:f.replayState})||h(g,{path:i+".replayState",expected:"(Array<u\
nknown> | __type | boolean | null | number | string | undefined)",value:f.replayState}),Object.keys(f).length===3||g===!1||Object.keys(f).map(R=>{if(["kind","provider","model","replayState"].some(A=>R===
A))return!0;let I=f[R];return I===void 0?!0:h(g,{path:i+k(R),expected:"undefined",value:I,description:[`The property \`${R}\` is not defined in the object type.`,"","Please remove the property next ti\
me."].join(`
`)})}).every(R=>R)].every(R=>R),n=(f,i,g=!0)=>[g===!1||Object.keys(f).map(R=>(f[R]===void 0,!0)).every(R=>R)].every(R=>R),m=(f,i,g=!0)=>[typeof f.inputTokens=="number"&&(Number.isInteger(f.inputTokens)&&
f.inputTokens>=0&&f.inputTokens<=9007199254740991||h(g,{path:i+".inputTokens",expected:"number & Rule1",value:f.inputTokens}))||h(g,{path:i+".inputTokens",expected:"(number & Rule1)",value:f.inputTokens}),
typeof f.outputTokens=="number"&&(Number.isInteger(f.outputTokens)&&f.outputTokens>=0&&f.outputTokens<=9007199254740991||h(g,{path:i+".outputTokens",expected:"number & Rule1",value:f.outputTokens}))||
h(g,{path:i+".outputTokens",expected:"(number & Rule1)",value:f.outputTokens}),f.cacheReadTokens===void 0||typeof f.cacheReadTokens=="number"&&(Number.isInteger(f.cacheReadTokens)&&f.cacheReadTokens>=
0&&f.cacheReadTokens<=9007199254740991||h(g,{path:i+".cacheReadTokens",expected:"number & Rule1",value:f.cacheReadTokens}))||h(g,{path:i+".cacheReadTokens",expected:"((number & Rule1) | undefined)",value:f.
cacheReadTokens}),f.cacheWriteTokens===void 0||typeof f.cacheWriteTokens=="number"&&(Number.isInteger(f.cacheWriteTokens)&&f.cacheWriteTokens>=0&&f.cacheWriteTokens<=9007199254740991||h(g,{path:i+".ca\
cheWriteTokens",expected:"number & Rule1",value:f.cacheWriteTokens}))||h(g,{path:i+".cacheWriteTokens",expected:"((number & Rule1) | undefined)",value:f.cacheWriteTokens}),f.reasoningTokens===void 0||
typeof f.reasoningTokens=="number"&&(Number.isInteger(f.reasoningTokens)&&f.reasoningTokens>=0&&f.reasoningTokens<=9007199254740991||h(g,{path:i+".reasoningTokens",expected:"number & Rule1",value:f.reasoningTokens}))||
h(g,{path:i+".reasoningTokens",expected:"((number & Rule1) | undefined)",value:f.reasoningTokens}),Object.keys(f).length===2||g===!1||Object.keys(f).map(R=>{if(["inputTokens","outputTokens","cacheRead\
Tokens","cacheWriteTokens","reasoningTokens"].some(A=>R===A))return!0;let I=f[R];return I===void 0?!0:h(g,{path:i+k(R),expected:"undefined",value:I,description:[`The property \`${R}\` is not defined in\
 the object type.`,"","Please remove the property next time."].join(`
`)})}).every(R=>R)].every(R=>R),l=(f,i,g=!0)=>[f.op==="replace"||h(g,{path:i+".op",expected:'"replace"',value:f.op}),typeof f.start=="number"&&(Number.isInteger(f.start)&&f.start>=0&&f.start<=9007199254740991||
h(g,{path:i+".start",expected:"number & Rule1",value:f.start}))||h(g,{path:i+".start",expected:"(number & Rule1)",value:f.start}),typeof f.end=="number"&&(Number.isInteger(f.end)&&f.end>=0&&f.end<=9007199254740991||
h(g,{path:i+".end",expected:"number & Rule1",value:f.end}))||h(g,{path:i+".end",expected:"(number & Rule1)",value:f.end}),Object.keys(f).length===3||g===!1||Object.keys(f).map(R=>{if(["op","start","en\
d"].some(A=>R===A))return!0;let I=f[R];return I===void 0?!0:h(g,{path:i+k(R),expected:"undefined",value:I,description:[`The property \`${R}\` is not defined in the object type.`,"","Please remove the \
property next time."].join(`
`)})}).every(R=>R)].every(R=>R),v=(f,i=!0)=>typeof f=="object"&&f!==null&&j(f,!0),u,h;return O(f=>{if(v(f)===!1){u=[],h=T(u),((g,R,I=!0)=>(typeof g=="object"&&g!==null||h(!0,{path:R+"",expected:"Union\
0Part1",value:g}))&&t(g,R+"",!0)||h(!0,{path:R+"",expected:"Union0Part1",value:g}))(f,"$input",!0);let i=u.length===0;return i?{success:i,data:f}:{success:i,errors:u,data:f}}return{success:!0,data:f}})})(),
(()=>{let j=(g,R=!0)=>g.type==="tool/result"&&typeof g.seq=="number"&&Number.isInteger(g.seq)&&g.seq>=0&&g.seq<=9007199254740991&&typeof g.time=="number"&&Number.isInteger(g.time)&&g.time>=-9007199254740991&&
g.time<=9007199254740991&&typeof g.data=="object"&&g.data!==null&&S(g.data,R)&&(g.ignorable===void 0||g.ignorable===!0)&&g.surfaceOp!==null&&g.surfaceOp!==void 0&&(g.surfaceOp==="append"||typeof g.surfaceOp==
"object"&&g.surfaceOp!==null&&t(g.surfaceOp,R))&&(g.sourceEventSeqs===void 0||Array.isArray(g.sourceEventSeqs)&&g.sourceEventSeqs.length>=1&&D(g.sourceEventSeqs)&&g.sourceEventSeqs.every((I,A)=>typeof I==
"number"&&Number.isInteger(I)&&I>=0&&I<=9007199254740991))&&E(g,W),S=(g,R=!0)=>typeof g.turn=="number"&&Number.isInteger(g.turn)&&g.turn>=1&&g.turn<=9007199254740991&&typeof g.step=="number"&&Number.isInteger(
g.step)&&g.step>=1&&g.step<=9007199254740991&&typeof g.message=="object"&&g.message!==null&&x(g.message,R)&&(g.error===void 0||typeof g.error=="object"&&g.error!==null&&o(g.error,R))&&(g.meta===null||
g.meta===void 0||typeof g.meta=="string"||typeof g.meta=="number"||typeof g.meta=="boolean"||Array.isArray(g.meta)||typeof g.meta=="object"&&g.meta!==null&&Array.isArray(g.meta)===!1&&e(g.meta,R))&&E(
g,oe),x=(g,R=!0)=>typeof g.id=="string"&&q(g.id,1)&&g.role==="user"&&Array.isArray(g.content)&&g.content.length>=1&&g.content.length<=1&&g.content.every((I,A)=>typeof I=="object"&&I!==null&&b(I,R))&&typeof g.
source=="object"&&g.source!==null&&d(g.source,R)&&Object.keys(g).length===4,b=(g,R=!0)=>g.type==="tool-result"&&typeof g.toolCallId=="string"&&Array.isArray(g.content)&&g.content.every((I,A)=>typeof I==
"object"&&I!==null&&y(I,R))&&(g.isError===void 0||typeof g.isError=="boolean")&&E(g,F),y=(g,R=!0)=>typeof g.type=="string"&&!1,d=(g,R=!0)=>g.kind==="tool"&&typeof g.callId=="string"&&q(g.callId,1)&&Object.
keys(g).length===2,o=(g,R=!0)=>typeof g.name=="string"&&typeof g.code=="string"&&Object.keys(g).length===2,e=(g,R=!0)=>!0,t=(g,R=!0)=>g.op==="replace"&&typeof g.start=="number"&&Number.isInteger(g.start)&&
g.start>=0&&g.start<=9007199254740991&&typeof g.end=="number"&&Number.isInteger(g.end)&&g.end>=0&&g.end<=9007199254740991&&Object.keys(g).length===3,r=(g,R,I=!0)=>[g.type==="tool/result"||i(I,{path:R+
".type",expected:'"tool/result"',value:g.type}),typeof g.seq=="number"&&(Number.isInteger(g.seq)&&g.seq>=0&&g.seq<=9007199254740991||i(I,{path:R+".seq",expected:"number & Rule1",value:g.seq}))||i(I,{path:R+
".seq",expected:"(number & Rule1)",value:g.seq}),typeof g.time=="number"&&(Number.isInteger(g.time)&&g.time>=-9007199254740991&&g.time<=9007199254740991||i(I,{path:R+".time",expected:"number & Rule2",
value:g.time}))||i(I,{path:R+".time",expected:"(number & Rule2)",value:g.time}),(typeof g.data=="object"&&g.data!==null||i(I,{path:R+".data",expected:"DshV0ToolResult",value:g.data}))&&s(g.data,R+".da\
ta",I)||i(I,{path:R+".data",expected:"DshV0ToolResult",value:g.data}),g.ignorable===void 0||g.ignorable===!0||i(I,{path:R+".ignorable",expected:"(true | undefined)",value:g.ignorable}),(g.surfaceOp!==
null||i(I,{path:R+".surfaceOp",expected:'("append" | __type.o4)',value:g.surfaceOp}))&&(g.surfaceOp!==void 0||i(I,{path:R+".surfaceOp",expected:'("append" | __type.o4)',value:g.surfaceOp}))&&(g.surfaceOp===
"append"||(typeof g.surfaceOp=="object"&&g.surfaceOp!==null||i(I,{path:R+".surfaceOp",expected:'("append" | __type.o4)',value:g.surfaceOp}))&&u(g.surfaceOp,R+".surfaceOp",I)||i(I,{path:R+".surfaceOp",
expected:'("append" | __type.o4)',value:g.surfaceOp})),g.sourceEventSeqs===void 0||(Array.isArray(g.sourceEventSeqs)||i(I,{path:R+".sourceEventSeqs",expected:"((Array<number & Rule1> & Rule3) | undefi\
ned)",value:g.sourceEventSeqs}))&&(g.sourceEventSeqs.length>=1&&D(g.sourceEventSeqs)||i(I,{path:R+".sourceEventSeqs",expected:"Array<> & Rule3",value:g.sourceEventSeqs}))&&g.sourceEventSeqs.map((A,P)=>typeof A==
"number"&&(Number.isInteger(A)&&A>=0&&A<=9007199254740991||i(I,{path:R+".sourceEventSeqs["+P+"]",expected:"number & Rule1",value:A}))||i(I,{path:R+".sourceEventSeqs["+P+"]",expected:"(number & Rule1)",
value:A})).every(A=>A)||i(I,{path:R+".sourceEventSeqs",expected:"((Array<number & Rule1> & Rule3) | undefined)",value:g.sourceEventSeqs}),Object.keys(g).length===5||I===!1||Object.keys(g).map(A=>{if([
"type","seq","time","data","ignorable","surfaceOp","sourceEventSeqs"].some(_=>A===_))return!0;let P=g[A];return P===void 0?!0:i(I,{path:R+k(A),expected:"undefined",value:P,description:[`The property \`${A}\
\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(A=>A)].every(A=>A),s=(g,R,I=!0)=>[typeof g.turn=="number"&&(Number.isInteger(g.turn)&&g.turn>=1&&g.turn<=9007199254740991||i(I,{path:R+".turn",expected:"number & Rule6",value:g.turn}))||i(
I,{path:R+".turn",expected:"(number & Rule6)",value:g.turn}),typeof g.step=="number"&&(Number.isInteger(g.step)&&g.step>=1&&g.step<=9007199254740991||i(I,{path:R+".step",expected:"number & Rule6",value:g.
step}))||i(I,{path:R+".step",expected:"(number & Rule6)",value:g.step}),(typeof g.message=="object"&&g.message!==null||i(I,{path:R+".message",expected:"DshV0ToolMessage",value:g.message}))&&a(g.message,
R+".message",I)||i(I,{path:R+".message",expected:"DshV0ToolMessage",value:g.message}),g.error===void 0||(typeof g.error=="object"&&g.error!==null||i(I,{path:R+".error",expected:"(DshV0ToolError | unde\
fined)",value:g.error}))&&l(g.error,R+".error",I)||i(I,{path:R+".error",expected:"(DshV0ToolError | undefined)",value:g.error}),g.meta===null||g.meta===void 0||typeof g.meta=="string"||typeof g.meta==
"number"||typeof g.meta=="boolean"||Array.isArray(g.meta)||typeof g.meta=="object"&&g.meta!==null&&Array.isArray(g.meta)===!1&&v(g.meta,R+".meta",I)||i(I,{path:R+".meta",expected:"(Array<unknown> | __\
type.o3 | boolean | null | number | string | undefined)",value:g.meta})||i(I,{path:R+".meta",expected:"(Array<unknown> | __type.o3 | boolean | null | number | string | undefined)",value:g.meta}),Object.
keys(g).length===3||I===!1||Object.keys(g).map(A=>{if(["turn","step","message","error","meta"].some(_=>A===_))return!0;let P=g[A];return P===void 0?!0:i(I,{path:R+k(A),expected:"undefined",value:P,description:[
`The property \`${A}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(A=>A)].every(A=>A),a=(g,R,I=!0)=>[typeof g.id=="string"&&(q(g.id,1)||i(I,{path:R+".id",expected:"string & Rule5",value:g.id}))||i(I,{path:R+".id",expected:"(string & Rule5)",value:g.id}),
g.role==="user"||i(I,{path:R+".role",expected:'"user"',value:g.role}),(Array.isArray(g.content)||i(I,{path:R+".content",expected:"(Array<__type> & Rule14)",value:g.content}))&&(g.content.length>=1&&g.
content.length<=1||i(I,{path:R+".content",expected:"Array<> & Rule14",value:g.content}))&&g.content.map((A,P)=>(typeof A=="object"&&A!==null||i(I,{path:R+".content["+P+"]",expected:"__type",value:A}))&&
c(A,R+".content["+P+"]",I)||i(I,{path:R+".content["+P+"]",expected:"__type",value:A})).every(A=>A)||i(I,{path:R+".content",expected:"(Array<__type> & Rule14)",value:g.content}),(typeof g.source=="obje\
ct"&&g.source!==null||i(I,{path:R+".source",expected:"DshV0ToolSource",value:g.source}))&&m(g.source,R+".source",I)||i(I,{path:R+".source",expected:"DshV0ToolSource",value:g.source}),Object.keys(g).length===
4||I===!1||Object.keys(g).map(A=>{if(["id","role","content","source"].some(_=>A===_))return!0;let P=g[A];return P===void 0?!0:i(I,{path:R+k(A),expected:"undefined",value:P,description:[`The property \`${A}\
\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(A=>A)].every(A=>A),c=(g,R,I=!0)=>[g.type==="tool-result"||i(I,{path:R+".type",expected:'"tool-result"',value:g.type}),typeof g.toolCallId=="string"||i(I,{path:R+".toolCallId",expected:"st\
ring",value:g.toolCallId}),(Array.isArray(g.content)||i(I,{path:R+".content",expected:"Array<DshV0Block>",value:g.content}))&&g.content.map((A,P)=>(typeof A=="object"&&A!==null||i(I,{path:R+".content["+
P+"]",expected:"DshV0Block",value:A}))&&n(A,R+".content["+P+"]",I)||i(I,{path:R+".content["+P+"]",expected:"DshV0Block",value:A})).every(A=>A)||i(I,{path:R+".content",expected:"Array<DshV0Block>",value:g.
content}),g.isError===void 0||typeof g.isError=="boolean"||i(I,{path:R+".isError",expected:"(boolean | undefined)",value:g.isError}),Object.keys(g).length===3||I===!1||Object.keys(g).map(A=>{if(["type",
"toolCallId","content","isError"].some(_=>A===_))return!0;let P=g[A];return P===void 0?!0:i(I,{path:R+k(A),expected:"undefined",value:P,description:[`The property \`${A}\` is not defined in the object \
type.`,"","Please remove the property next time."].join(`
`)})}).every(A=>A)].every(A=>A),n=(g,R,I=!0)=>[typeof g.type=="string"&&i(I,{path:R+".type",expected:"string & Rule15",value:g.type})||i(I,{path:R+".type",expected:"(string & Rule15)",value:g.type}),I===
!1||Object.keys(g).map(A=>(["type"].some(_=>A===_)||g[A]===void 0,!0)).every(A=>A)].every(A=>A),m=(g,R,I=!0)=>[g.kind==="tool"||i(I,{path:R+".kind",expected:'"tool"',value:g.kind}),typeof g.callId=="s\
tring"&&(q(g.callId,1)||i(I,{path:R+".callId",expected:"string & Rule5",value:g.callId}))||i(I,{path:R+".callId",expected:"(string & Rule5)",value:g.callId}),Object.keys(g).length===2||I===!1||Object.
keys(g).map(A=>{if(["kind","callId"].some(_=>A===_))return!0;let P=g[A];return P===void 0?!0:i(I,{path:R+k(A),expected:"undefined",value:P,description:[`The property \`${A}\` is not defined in the obje\
ct type.`,"","Please remove the property next time."].join(`
`)})}).every(A=>A)].every(A=>A),l=(g,R,I=!0)=>[typeof g.name=="string"||i(I,{path:R+".name",expected:"string",value:g.name}),typeof g.code=="string"||i(I,{path:R+".code",expected:"string",value:g.code}),
Object.keys(g).length===2||I===!1||Object.keys(g).map(A=>{if(["name","code"].some(_=>A===_))return!0;let P=g[A];return P===void 0?!0:i(I,{path:R+k(A),expected:"undefined",value:P,description:[`The pro\
perty \`${A}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(A=>A)].every(A=>A),v=(g,R,I=!0)=>[I===!1||Object.keys(g).map(A=>(g[A]===void 0,!0)).every(A=>A)].every(A=>A),u=(g,R,I=!0)=>[g.op==="replace"||i(I,{path:R+".op",expected:'"replace"',value:g.
op}),typeof g.start=="number"&&(Number.isInteger(g.start)&&g.start>=0&&g.start<=9007199254740991||i(I,{path:R+".start",expected:"number & Rule1",value:g.start}))||i(I,{path:R+".start",expected:"(numbe\
r & Rule1)",value:g.start}),typeof g.end=="number"&&(Number.isInteger(g.end)&&g.end>=0&&g.end<=9007199254740991||i(I,{path:R+".end",expected:"number & Rule1",value:g.end}))||i(I,{path:R+".end",expected:"\
(number & Rule1)",value:g.end}),Object.keys(g).length===3||I===!1||Object.keys(g).map(A=>{if(["op","start","end"].some(_=>A===_))return!0;let P=g[A];return P===void 0?!0:i(I,{path:R+k(A),expected:"und\
efined",value:P,description:[`The property \`${A}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(A=>A)].every(A=>A),h=(g,R=!0)=>typeof g=="object"&&g!==null&&j(g,!0),f,i;return O(g=>{if(h(g)===!1){f=[],i=T(f),((I,A,P=!0)=>(typeof I=="object"&&I!==null||i(!0,{path:A+"",expected:"Union\
0Part2",value:I}))&&r(I,A+"",!0)||i(!0,{path:A+"",expected:"Union0Part2",value:I}))(g,"$input",!0);let R=f.length===0;return R?{success:R,data:g}:{success:R,errors:f,data:g}}return{success:!0,data:g}})})(),
(()=>{let j=(r,s=!0)=>r.type==="assistant/chunk"&&typeof r.seq=="number"&&Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991&&typeof r.time=="number"&&Number.isInteger(r.time)&&r.time>=-9007199254740991&&
r.time<=9007199254740991&&typeof r.data=="object"&&r.data!==null&&S(r.data,s)&&(r.ignorable===void 0||r.ignorable===!0)&&E(r,N),S=(r,s=!0)=>typeof r.turn=="number"&&Number.isInteger(r.turn)&&r.turn>=1&&
r.turn<=9007199254740991&&typeof r.step=="number"&&Number.isInteger(r.step)&&r.step>=1&&r.step<=9007199254740991&&typeof r.chunk=="object"&&r.chunk!==null&&x(r.chunk,s)&&Object.keys(r).length===3,x=(r,s=!0)=>typeof r.
type=="string"&&!1,b=(r,s,a=!0)=>[r.type==="assistant/chunk"||t(a,{path:s+".type",expected:'"assistant/chunk"',value:r.type}),typeof r.seq=="number"&&(Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991||
t(a,{path:s+".seq",expected:"number & Rule1",value:r.seq}))||t(a,{path:s+".seq",expected:"(number & Rule1)",value:r.seq}),typeof r.time=="number"&&(Number.isInteger(r.time)&&r.time>=-9007199254740991&&
r.time<=9007199254740991||t(a,{path:s+".time",expected:"number & Rule2",value:r.time}))||t(a,{path:s+".time",expected:"(number & Rule2)",value:r.time}),(typeof r.data=="object"&&r.data!==null||t(a,{path:s+
".data",expected:"DshV0AssistantChunk",value:r.data}))&&y(r.data,s+".data",a)||t(a,{path:s+".data",expected:"DshV0AssistantChunk",value:r.data}),r.ignorable===void 0||r.ignorable===!0||t(a,{path:s+".i\
gnorable",expected:"(true | undefined)",value:r.ignorable}),Object.keys(r).length===4||a===!1||Object.keys(r).map(c=>{if(["type","seq","time","data","ignorable"].some(m=>c===m))return!0;let n=r[c];return n===
void 0?!0:t(a,{path:s+k(c),expected:"undefined",value:n,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),y=(r,s,a=!0)=>[typeof r.turn=="number"&&(Number.isInteger(r.turn)&&r.turn>=1&&r.turn<=9007199254740991||t(a,{path:s+".turn",expected:"number & Rule6",value:r.turn}))||t(
a,{path:s+".turn",expected:"(number & Rule6)",value:r.turn}),typeof r.step=="number"&&(Number.isInteger(r.step)&&r.step>=1&&r.step<=9007199254740991||t(a,{path:s+".step",expected:"number & Rule6",value:r.
step}))||t(a,{path:s+".step",expected:"(number & Rule6)",value:r.step}),(typeof r.chunk=="object"&&r.chunk!==null||t(a,{path:s+".chunk",expected:"DshV0Chunk",value:r.chunk}))&&d(r.chunk,s+".chunk",a)||
t(a,{path:s+".chunk",expected:"DshV0Chunk",value:r.chunk}),Object.keys(r).length===3||a===!1||Object.keys(r).map(c=>{if(["turn","step","chunk"].some(m=>c===m))return!0;let n=r[c];return n===void 0?!0:
t(a,{path:s+k(c),expected:"undefined",value:n,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),d=(r,s,a=!0)=>[typeof r.type=="string"&&t(a,{path:s+".type",expected:"string & Rule17",value:r.type})||t(a,{path:s+".type",expected:"(string & Rule17)",value:r.type}),a===
!1||Object.keys(r).map(c=>(["type"].some(m=>c===m)||r[c]===void 0,!0)).every(c=>c)].every(c=>c),o=(r,s=!0)=>typeof r=="object"&&r!==null&&j(r,!0),e,t;return O(r=>{if(o(r)===!1){e=[],t=T(e),((a,c,n=!0)=>(typeof a==
"object"&&a!==null||t(!0,{path:c+"",expected:"Union0Part3",value:a}))&&b(a,c+"",!0)||t(!0,{path:c+"",expected:"Union0Part3",value:a}))(r,"$input",!0);let s=e.length===0;return s?{success:s,data:r}:{success:s,
errors:e,data:r}}return{success:!0,data:r}})})(),(()=>{let j=(e,t=!0)=>e.type==="step/start"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&
Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&S(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&E(e,N),S=(e,t=!0)=>typeof e.
turn=="number"&&Number.isInteger(e.turn)&&e.turn>=1&&e.turn<=9007199254740991&&typeof e.step=="number"&&Number.isInteger(e.step)&&e.step>=1&&e.step<=9007199254740991&&Object.keys(e).length===2,x=(e,t,r=!0)=>[
e.type==="step/start"||o(r,{path:t+".type",expected:'"step/start"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"numb\
er & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+
".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV0Step",value:e.
data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV0Step",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),
Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,
description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.turn=="number"&&(Number.isInteger(e.turn)&&e.turn>=1&&e.turn<=9007199254740991||o(r,{path:t+".turn",expected:"number & Rule6",value:e.turn}))||o(
r,{path:t+".turn",expected:"(number & Rule6)",value:e.turn}),typeof e.step=="number"&&(Number.isInteger(e.step)&&e.step>=1&&e.step<=9007199254740991||o(r,{path:t+".step",expected:"number & Rule6",value:e.
step}))||o(r,{path:t+".step",expected:"(number & Rule6)",value:e.step}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["turn","step"].some(c=>s===c))return!0;let a=e[s];return a===void 0?
!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part4",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part4",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{success:t,errors:d,data:e}}return{success:!0,data:e}})})(),
(()=>{let j=(e,t=!0)=>e.type==="step/end"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&S(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&E(e,N),S=(e,t=!0)=>typeof e.turn=="number"&&Number.isInteger(e.turn)&&e.turn>=1&&
e.turn<=9007199254740991&&typeof e.step=="number"&&Number.isInteger(e.step)&&e.step>=1&&e.step<=9007199254740991&&Object.keys(e).length===2,x=(e,t,r=!0)=>[e.type==="step/end"||o(r,{path:t+".type",expected:'\
"step/end"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"\
(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||
o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV0Step",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".d\
ata",expected:"DshV0Step",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(
e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not d\
efined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.turn=="number"&&(Number.isInteger(e.turn)&&e.turn>=1&&e.turn<=9007199254740991||o(r,{path:t+".turn",expected:"number & Rule6",value:e.turn}))||o(
r,{path:t+".turn",expected:"(number & Rule6)",value:e.turn}),typeof e.step=="number"&&(Number.isInteger(e.step)&&e.step>=1&&e.step<=9007199254740991||o(r,{path:t+".step",expected:"number & Rule6",value:e.
step}))||o(r,{path:t+".step",expected:"(number & Rule6)",value:e.step}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["turn","step"].some(c=>s===c))return!0;let a=e[s];return a===void 0?
!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part5",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part5",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{success:t,errors:d,data:e}}return{success:!0,data:e}})})(),
(()=>{let j=(e,t=!0)=>e.type==="tool/call"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&S(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&E(e,N),S=(e,t=!0)=>typeof e.turn=="number"&&Number.isInteger(e.turn)&&e.turn>=1&&
e.turn<=9007199254740991&&typeof e.step=="number"&&Number.isInteger(e.step)&&e.step>=1&&e.step<=9007199254740991&&typeof e.callId=="string"&&q(e.callId,1)&&typeof e.name=="string"&&q(e.name,1)&&typeof e.
arguments=="string"&&Object.keys(e).length===5,x=(e,t,r=!0)=>[e.type==="tool/call"||o(r,{path:t+".type",expected:'"tool/call"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&
e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.
time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&
e.data!==null||o(r,{path:t+".data",expected:"DshV0ToolCall",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV0ToolCall",value:e.data}),e.ignorable===void 0||e.ignorable===!0||
o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;
let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`\

`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.turn=="number"&&(Number.isInteger(e.turn)&&e.turn>=1&&e.turn<=9007199254740991||o(r,{path:t+".turn",expected:"number & Rule6",value:e.turn}))||o(
r,{path:t+".turn",expected:"(number & Rule6)",value:e.turn}),typeof e.step=="number"&&(Number.isInteger(e.step)&&e.step>=1&&e.step<=9007199254740991||o(r,{path:t+".step",expected:"number & Rule6",value:e.
step}))||o(r,{path:t+".step",expected:"(number & Rule6)",value:e.step}),typeof e.callId=="string"&&(q(e.callId,1)||o(r,{path:t+".callId",expected:"string & Rule5",value:e.callId}))||o(r,{path:t+".call\
Id",expected:"(string & Rule5)",value:e.callId}),typeof e.name=="string"&&(q(e.name,1)||o(r,{path:t+".name",expected:"string & Rule5",value:e.name}))||o(r,{path:t+".name",expected:"(string & Rule5)",value:e.
name}),typeof e.arguments=="string"||o(r,{path:t+".arguments",expected:"string",value:e.arguments}),Object.keys(e).length===5||r===!1||Object.keys(e).map(s=>{if(["turn","step","callId","name","argumen\
ts"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the\
 property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part6",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part6",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{success:t,errors:d,data:e}}return{success:!0,data:e}})})(),
(()=>{let j=(e,t=!0)=>e.type==="turn/start"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&S(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&E(e,N),S=(e,t=!0)=>typeof e.turn=="number"&&Number.isInteger(e.turn)&&e.turn>=1&&
e.turn<=9007199254740991&&Object.keys(e).length===1,x=(e,t,r=!0)=>[e.type==="turn/start"||o(r,{path:t+".type",expected:'"turn/start"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.
seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.
time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data==
"object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV0Turn",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV0Turn",value:e.data}),e.ignorable===void 0||e.ignorable===!0||
o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;
let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`\

`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.turn=="number"&&(Number.isInteger(e.turn)&&e.turn>=1&&e.turn<=9007199254740991||o(r,{path:t+".turn",expected:"number & Rule6",value:e.turn}))||o(
r,{path:t+".turn",expected:"(number & Rule6)",value:e.turn}),Object.keys(e).length===1||r===!1||Object.keys(e).map(s=>{if(["turn"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(
s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part7",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part7",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{success:t,errors:d,data:e}}return{success:!0,data:e}})})(),
(()=>{let j=(r,s=!0)=>r.type==="turn/end"&&typeof r.seq=="number"&&Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991&&typeof r.time=="number"&&Number.isInteger(r.time)&&r.time>=-9007199254740991&&
r.time<=9007199254740991&&typeof r.data=="object"&&r.data!==null&&S(r.data,s)&&(r.ignorable===void 0||r.ignorable===!0)&&E(r,N),S=(r,s=!0)=>typeof r.turn=="number"&&Number.isInteger(r.turn)&&r.turn>=1&&
r.turn<=9007199254740991&&typeof r.reason=="object"&&r.reason!==null&&x(r.reason,s)&&Object.keys(r).length===2,x=(r,s=!0)=>typeof r.kind=="string"&&!1,b=(r,s,a=!0)=>[r.type==="turn/end"||t(a,{path:s+"\
.type",expected:'"turn/end"',value:r.type}),typeof r.seq=="number"&&(Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991||t(a,{path:s+".seq",expected:"number & Rule1",value:r.seq}))||t(a,{path:s+
".seq",expected:"(number & Rule1)",value:r.seq}),typeof r.time=="number"&&(Number.isInteger(r.time)&&r.time>=-9007199254740991&&r.time<=9007199254740991||t(a,{path:s+".time",expected:"number & Rule2",
value:r.time}))||t(a,{path:s+".time",expected:"(number & Rule2)",value:r.time}),(typeof r.data=="object"&&r.data!==null||t(a,{path:s+".data",expected:"DshV0TurnEnd",value:r.data}))&&y(r.data,s+".data",
a)||t(a,{path:s+".data",expected:"DshV0TurnEnd",value:r.data}),r.ignorable===void 0||r.ignorable===!0||t(a,{path:s+".ignorable",expected:"(true | undefined)",value:r.ignorable}),Object.keys(r).length===
4||a===!1||Object.keys(r).map(c=>{if(["type","seq","time","data","ignorable"].some(m=>c===m))return!0;let n=r[c];return n===void 0?!0:t(a,{path:s+k(c),expected:"undefined",value:n,description:[`The pr\
operty \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),y=(r,s,a=!0)=>[typeof r.turn=="number"&&(Number.isInteger(r.turn)&&r.turn>=1&&r.turn<=9007199254740991||t(a,{path:s+".turn",expected:"number & Rule6",value:r.turn}))||t(
a,{path:s+".turn",expected:"(number & Rule6)",value:r.turn}),(typeof r.reason=="object"&&r.reason!==null||t(a,{path:s+".reason",expected:"DshV0TurnOutcome",value:r.reason}))&&d(r.reason,s+".reason",a)||
t(a,{path:s+".reason",expected:"DshV0TurnOutcome",value:r.reason}),Object.keys(r).length===2||a===!1||Object.keys(r).map(c=>{if(["turn","reason"].some(m=>c===m))return!0;let n=r[c];return n===void 0?!0:
t(a,{path:s+k(c),expected:"undefined",value:n,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),d=(r,s,a=!0)=>[typeof r.kind=="string"&&t(a,{path:s+".kind",expected:"string & Rule18",value:r.kind})||t(a,{path:s+".kind",expected:"(string & Rule18)",value:r.kind}),a===
!1||Object.keys(r).map(c=>(["kind"].some(m=>c===m)||r[c]===void 0,!0)).every(c=>c)].every(c=>c),o=(r,s=!0)=>typeof r=="object"&&r!==null&&j(r,!0),e,t;return O(r=>{if(o(r)===!1){e=[],t=T(e),((a,c,n=!0)=>(typeof a==
"object"&&a!==null||t(!0,{path:c+"",expected:"Union0Part8",value:a}))&&b(a,c+"",!0)||t(!0,{path:c+"",expected:"Union0Part8",value:a}))(r,"$input",!0);let s=e.length===0;return s?{success:s,data:r}:{success:s,
errors:e,data:r}}return{success:!0,data:r}})})(),(()=>{let j=(u,h=!0)=>u.type==="request/header"&&typeof u.seq=="number"&&Number.isInteger(u.seq)&&u.seq>=0&&u.seq<=9007199254740991&&typeof u.time=="nu\
mber"&&Number.isInteger(u.time)&&u.time>=-9007199254740991&&u.time<=9007199254740991&&typeof u.data=="object"&&u.data!==null&&S(u.data,h)&&(u.ignorable===void 0||u.ignorable===!0)&&E(u,N),S=(u,h=!0)=>(u.
reason==="change"||u.reason==="initial"||u.reason==="resume")&&typeof u.header=="object"&&u.header!==null&&x(u.header,h)&&Object.keys(u).length===2,x=(u,h=!0)=>typeof u.config=="object"&&u.config!==null&&
b(u.config,h)&&(u.adapterDefaults===void 0||typeof u.adapterDefaults=="object"&&u.adapterDefaults!==null&&Array.isArray(u.adapterDefaults)===!1&&y(u.adapterDefaults,h))&&(u.system===void 0||typeof u.system==
"string")&&(u.tools===void 0||Array.isArray(u.tools)&&u.tools.every((f,i)=>typeof f=="object"&&f!==null&&d(f,h)))&&E(u,de),b=(u,h=!0)=>typeof u.provider=="string"&&q(u.provider,1)&&typeof u.model=="st\
ring"&&q(u.model,1)&&(u.reasoningEffort===void 0||typeof u.reasoningEffort=="string"&&q(u.reasoningEffort,1))&&(u.temperature===void 0||typeof u.temperature=="number"&&Number.isFinite(u.temperature))&&
(u.maxTokens===void 0||typeof u.maxTokens=="number"&&Number.isInteger(u.maxTokens)&&u.maxTokens>=1&&u.maxTokens<=9007199254740991)&&(u.stop===void 0||Array.isArray(u.stop)&&u.stop.every((f,i)=>typeof f==
"string"))&&E(u,ce),y=(u,h=!0)=>(u.reasoningEffort===void 0||u.reasoningEffort===!0)&&(u.maxTokens===void 0||u.maxTokens===!0)&&E(u,ne),d=(u,h=!0)=>typeof u.name=="string"&&typeof u.description=="stri\
ng"&&typeof u.parameters=="object"&&u.parameters!==null&&Array.isArray(u.parameters)===!1&&o(u.parameters,h)&&Object.keys(u).length===3,o=(u,h=!0)=>!0,e=(u,h,f=!0)=>[u.type==="request/header"||v(f,{path:h+
".type",expected:'"request/header"',value:u.type}),typeof u.seq=="number"&&(Number.isInteger(u.seq)&&u.seq>=0&&u.seq<=9007199254740991||v(f,{path:h+".seq",expected:"number & Rule1",value:u.seq}))||v(f,
{path:h+".seq",expected:"(number & Rule1)",value:u.seq}),typeof u.time=="number"&&(Number.isInteger(u.time)&&u.time>=-9007199254740991&&u.time<=9007199254740991||v(f,{path:h+".time",expected:"number &\
 Rule2",value:u.time}))||v(f,{path:h+".time",expected:"(number & Rule2)",value:u.time}),(typeof u.data=="object"&&u.data!==null||v(f,{path:h+".data",expected:"DshV0RequestHeader",value:u.data}))&&t(u.
data,h+".data",f)||v(f,{path:h+".data",expected:"DshV0RequestHeader",value:u.data}),u.ignorable===void 0||u.ignorable===!0||v(f,{path:h+".ignorable",expected:"(true | undefined)",value:u.ignorable}),Object.
keys(u).length===4||f===!1||Object.keys(u).map(i=>{if(["type","seq","time","data","ignorable"].some(R=>i===R))return!0;let g=u[i];return g===void 0?!0:v(f,{path:h+k(i),expected:"undefined",value:g,description:[
`The property \`${i}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(i=>i)].every(i=>i),t=(u,h,f=!0)=>[u.reason==="change"||u.reason==="initial"||u.reason==="resume"||v(f,{path:h+".reason",expected:'("change" | "initial" | "resume")',value:u.reason}),(typeof u.
header=="object"&&u.header!==null||v(f,{path:h+".header",expected:"__type",value:u.header}))&&r(u.header,h+".header",f)||v(f,{path:h+".header",expected:"__type",value:u.header}),Object.keys(u).length===
2||f===!1||Object.keys(u).map(i=>{if(["reason","header"].some(R=>i===R))return!0;let g=u[i];return g===void 0?!0:v(f,{path:h+k(i),expected:"undefined",value:g,description:[`The property \`${i}\` is not\
 defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(i=>i)].every(i=>i),r=(u,h,f=!0)=>[(typeof u.config=="object"&&u.config!==null||v(f,{path:h+".config",expected:"DshV0RequestConfig",value:u.config}))&&s(u.config,h+".config",f)||v(f,{path:h+
".config",expected:"DshV0RequestConfig",value:u.config}),u.adapterDefaults===void 0||(typeof u.adapterDefaults=="object"&&u.adapterDefaults!==null&&Array.isArray(u.adapterDefaults)===!1||v(f,{path:h+"\
.adapterDefaults",expected:"(__type.o4 | undefined)",value:u.adapterDefaults}))&&a(u.adapterDefaults,h+".adapterDefaults",f)||v(f,{path:h+".adapterDefaults",expected:"(__type.o4 | undefined)",value:u.
adapterDefaults}),u.system===void 0||typeof u.system=="string"||v(f,{path:h+".system",expected:"(string | undefined)",value:u.system}),u.tools===void 0||(Array.isArray(u.tools)||v(f,{path:h+".tools",expected:"\
(Array<DshV0ToolDefinition> | undefined)",value:u.tools}))&&u.tools.map((i,g)=>(typeof i=="object"&&i!==null||v(f,{path:h+".tools["+g+"]",expected:"DshV0ToolDefinition",value:i}))&&c(i,h+".tools["+g+"\
]",f)||v(f,{path:h+".tools["+g+"]",expected:"DshV0ToolDefinition",value:i})).every(i=>i)||v(f,{path:h+".tools",expected:"(Array<DshV0ToolDefinition> | undefined)",value:u.tools}),Object.keys(u).length===
1||f===!1||Object.keys(u).map(i=>{if(["config","adapterDefaults","system","tools"].some(R=>i===R))return!0;let g=u[i];return g===void 0?!0:v(f,{path:h+k(i),expected:"undefined",value:g,description:[`T\
he property \`${i}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(i=>i)].every(i=>i),s=(u,h,f=!0)=>[typeof u.provider=="string"&&(q(u.provider,1)||v(f,{path:h+".provider",expected:"string & Rule5",value:u.provider}))||v(f,{path:h+".provider",expected:"(\
string & Rule5)",value:u.provider}),typeof u.model=="string"&&(q(u.model,1)||v(f,{path:h+".model",expected:"string & Rule5",value:u.model}))||v(f,{path:h+".model",expected:"(string & Rule5)",value:u.model}),
u.reasoningEffort===void 0||typeof u.reasoningEffort=="string"&&(q(u.reasoningEffort,1)||v(f,{path:h+".reasoningEffort",expected:"string & Rule5",value:u.reasoningEffort}))||v(f,{path:h+".reasoningEff\
ort",expected:"((string & Rule5) | undefined)",value:u.reasoningEffort}),u.temperature===void 0||typeof u.temperature=="number"&&(Number.isFinite(u.temperature)||v(f,{path:h+".temperature",expected:"n\
umber & Rule19",value:u.temperature}))||v(f,{path:h+".temperature",expected:"((number & Rule19) | undefined)",value:u.temperature}),u.maxTokens===void 0||typeof u.maxTokens=="number"&&(Number.isInteger(
u.maxTokens)&&u.maxTokens>=1&&u.maxTokens<=9007199254740991||v(f,{path:h+".maxTokens",expected:"number & Rule6",value:u.maxTokens}))||v(f,{path:h+".maxTokens",expected:"((number & Rule6) | undefined)",
value:u.maxTokens}),u.stop===void 0||(Array.isArray(u.stop)||v(f,{path:h+".stop",expected:"(Array<string> | undefined)",value:u.stop}))&&u.stop.map((i,g)=>typeof i=="string"||v(f,{path:h+".stop["+g+"]",
expected:"string",value:i})).every(i=>i)||v(f,{path:h+".stop",expected:"(Array<string> | undefined)",value:u.stop}),Object.keys(u).length===2||f===!1||Object.keys(u).map(i=>{if(["provider","model","re\
asoningEffort","temperature","maxTokens","stop"].some(R=>i===R))return!0;let g=u[i];return g===void 0?!0:v(f,{path:h+k(i),expected:"undefined",value:g,description:[`The property \`${i}\` is not defined\
 in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(i=>i)].every(i=>i),a=(u,h,f=!0)=>[u.reasoningEffort===void 0||u.reasoningEffort===!0||v(f,{path:h+".reasoningEffort",expected:"(true | undefined)",value:u.reasoningEffort}),u.maxTokens===
void 0||u.maxTokens===!0||v(f,{path:h+".maxTokens",expected:"(true | undefined)",value:u.maxTokens}),Object.keys(u).length===0||f===!1||Object.keys(u).map(i=>{if(["reasoningEffort","maxTokens"].some(R=>i===
R))return!0;let g=u[i];return g===void 0?!0:v(f,{path:h+k(i),expected:"undefined",value:g,description:[`The property \`${i}\` is not defined in the object type.`,"","Please remove the property next ti\
me."].join(`
`)})}).every(i=>i)].every(i=>i),c=(u,h,f=!0)=>[typeof u.name=="string"||v(f,{path:h+".name",expected:"string",value:u.name}),typeof u.description=="string"||v(f,{path:h+".description",expected:"string",
value:u.description}),(typeof u.parameters=="object"&&u.parameters!==null&&Array.isArray(u.parameters)===!1||v(f,{path:h+".parameters",expected:"__type.o5",value:u.parameters}))&&n(u.parameters,h+".pa\
rameters",f)||v(f,{path:h+".parameters",expected:"__type.o5",value:u.parameters}),Object.keys(u).length===3||f===!1||Object.keys(u).map(i=>{if(["name","description","parameters"].some(R=>i===R))return!0;
let g=u[i];return g===void 0?!0:v(f,{path:h+k(i),expected:"undefined",value:g,description:[`The property \`${i}\` is not defined in the object type.`,"","Please remove the property next time."].join(`\

`)})}).every(i=>i)].every(i=>i),n=(u,h,f=!0)=>[f===!1||Object.keys(u).map(i=>(u[i]===void 0,!0)).every(i=>i)].every(i=>i),m=(u,h=!0)=>typeof u=="object"&&u!==null&&j(u,!0),l,v;return O(u=>{if(m(u)===!1){
l=[],v=T(l),((f,i,g=!0)=>(typeof f=="object"&&f!==null||v(!0,{path:i+"",expected:"Union0Part9",value:f}))&&e(f,i+"",!0)||v(!0,{path:i+"",expected:"Union0Part9",value:f}))(u,"$input",!0);let h=l.length===
0;return h?{success:h,data:u}:{success:h,errors:l,data:u}}return{success:!0,data:u}})})(),(()=>{let j=(e,t=!0)=>e.type==="request/context"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.
seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&S(e.data,t)&&(e.ignorable===void 0||
e.ignorable===!0)&&E(e,N),S=(e,t=!0)=>typeof e.provider=="string"&&q(e.provider,1)&&typeof e.model=="string"&&q(e.model,1)&&(e.contextWindow===void 0||typeof e.contextWindow=="number"&&Number.isInteger(
e.contextWindow)&&e.contextWindow>=1&&e.contextWindow<=9007199254740991)&&E(e,le),x=(e,t,r=!0)=>[e.type==="request/context"||o(r,{path:t+".type",expected:'"request/context"',value:e.type}),typeof e.seq==
"number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.
time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & R\
ule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV0RequestContext",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV0RequestCont\
ext",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["ty\
pe","seq","time","data","ignorable"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the obje\
ct type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.provider=="string"&&(q(e.provider,1)||o(r,{path:t+".provider",expected:"string & Rule5",value:e.provider}))||o(r,{path:t+".provider",expected:"(\
string & Rule5)",value:e.provider}),typeof e.model=="string"&&(q(e.model,1)||o(r,{path:t+".model",expected:"string & Rule5",value:e.model}))||o(r,{path:t+".model",expected:"(string & Rule5)",value:e.model}),
e.contextWindow===void 0||typeof e.contextWindow=="number"&&(Number.isInteger(e.contextWindow)&&e.contextWindow>=1&&e.contextWindow<=9007199254740991||o(r,{path:t+".contextWindow",expected:"number & R\
ule6",value:e.contextWindow}))||o(r,{path:t+".contextWindow",expected:"((number & Rule6) | undefined)",value:e.contextWindow}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["provider",
"model","contextWindow"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"",
"Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part10",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part10",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{success:t,errors:d,data:e}}return{success:!0,data:e}})})(),
(()=>{let j=(r,s=!0)=>r.type==="todo/write"&&typeof r.seq=="number"&&Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991&&typeof r.time=="number"&&Number.isInteger(r.time)&&r.time>=-9007199254740991&&
r.time<=9007199254740991&&typeof r.data=="object"&&r.data!==null&&S(r.data,s)&&(r.ignorable===void 0||r.ignorable===!0)&&E(r,N),S=(r,s=!0)=>Array.isArray(r.todos)&&r.todos.every((a,c)=>typeof a=="obje\
ct"&&a!==null&&x(a,s))&&Object.keys(r).length===1,x=(r,s=!0)=>typeof r.content=="string"&&(r.status==="completed"||r.status==="in_progress"||r.status==="pending")&&Object.keys(r).length===2,b=(r,s,a=!0)=>[
r.type==="todo/write"||t(a,{path:s+".type",expected:'"todo/write"',value:r.type}),typeof r.seq=="number"&&(Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991||t(a,{path:s+".seq",expected:"numb\
er & Rule1",value:r.seq}))||t(a,{path:s+".seq",expected:"(number & Rule1)",value:r.seq}),typeof r.time=="number"&&(Number.isInteger(r.time)&&r.time>=-9007199254740991&&r.time<=9007199254740991||t(a,{path:s+
".time",expected:"number & Rule2",value:r.time}))||t(a,{path:s+".time",expected:"(number & Rule2)",value:r.time}),(typeof r.data=="object"&&r.data!==null||t(a,{path:s+".data",expected:"DshV0TodoWrite",
value:r.data}))&&y(r.data,s+".data",a)||t(a,{path:s+".data",expected:"DshV0TodoWrite",value:r.data}),r.ignorable===void 0||r.ignorable===!0||t(a,{path:s+".ignorable",expected:"(true | undefined)",value:r.
ignorable}),Object.keys(r).length===4||a===!1||Object.keys(r).map(c=>{if(["type","seq","time","data","ignorable"].some(m=>c===m))return!0;let n=r[c];return n===void 0?!0:t(a,{path:s+k(c),expected:"und\
efined",value:n,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),y=(r,s,a=!0)=>[(Array.isArray(r.todos)||t(a,{path:s+".todos",expected:"Array<__type>",value:r.todos}))&&r.todos.map((c,n)=>(typeof c=="object"&&c!==null||t(a,{path:s+".\
todos["+n+"]",expected:"__type",value:c}))&&d(c,s+".todos["+n+"]",a)||t(a,{path:s+".todos["+n+"]",expected:"__type",value:c})).every(c=>c)||t(a,{path:s+".todos",expected:"Array<__type>",value:r.todos}),
Object.keys(r).length===1||a===!1||Object.keys(r).map(c=>{if(["todos"].some(m=>c===m))return!0;let n=r[c];return n===void 0?!0:t(a,{path:s+k(c),expected:"undefined",value:n,description:[`The property \
\`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),d=(r,s,a=!0)=>[typeof r.content=="string"||t(a,{path:s+".content",expected:"string",value:r.content}),r.status==="completed"||r.status==="in_progress"||r.status==="pend\
ing"||t(a,{path:s+".status",expected:'("completed" | "in_progress" | "pending")',value:r.status}),Object.keys(r).length===2||a===!1||Object.keys(r).map(c=>{if(["content","status"].some(m=>c===m))return!0;
let n=r[c];return n===void 0?!0:t(a,{path:s+k(c),expected:"undefined",value:n,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`\

`)})}).every(c=>c)].every(c=>c),o=(r,s=!0)=>typeof r=="object"&&r!==null&&j(r,!0),e,t;return O(r=>{if(o(r)===!1){e=[],t=T(e),((a,c,n=!0)=>(typeof a=="object"&&a!==null||t(!0,{path:c+"",expected:"Union\
0Part11",value:a}))&&b(a,c+"",!0)||t(!0,{path:c+"",expected:"Union0Part11",value:a}))(r,"$input",!0);let s=e.length===0;return s?{success:s,data:r}:{success:s,errors:e,data:r}}return{success:!0,data:r}})})(),
(()=>{let j=(e,t=!0)=>e.type==="session/end-seed"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&Array.isArray(e.data)===!1&&S(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&E(e,N),S=(e,t=!0)=>Object.keys(e).every(r=>{let s=e[r];
return s!==null&&s===void 0}),x=(e,t,r=!0)=>[e.type==="session/end-seed"||o(r,{path:t+".type",expected:'"session/end-seed"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.
seq<=9007199254740991||o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=
-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==
null&&Array.isArray(e.data)===!1||o(r,{path:t+".data",expected:"DshV0EndSeed",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV0EndSeed",value:e.data}),e.ignorable===void 0||e.
ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===
c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next ti\
me."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[r===!1||Object.keys(e).map(s=>{let a=e[s];return a===void 0?!0:(a!==null||o(r,{path:t+k(s),expected:"undefined",value:a}))&&(a===void 0||o(r,{path:t+k(s),
expected:"undefined",value:a}))}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r=="object"&&r!==null||o(!0,
{path:s+"",expected:"Union0Part12",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part12",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{success:t,errors:d,data:e}}
return{success:!0,data:e}})})(),(()=>{let j=(n,m=!0)=>n.type==="agent/inbox/spliced"&&typeof n.seq=="number"&&Number.isInteger(n.seq)&&n.seq>=0&&n.seq<=9007199254740991&&typeof n.time=="number"&&Number.
isInteger(n.time)&&n.time>=-9007199254740991&&n.time<=9007199254740991&&typeof n.data=="object"&&n.data!==null&&S(n.data,m)&&(n.ignorable===void 0||n.ignorable===!0)&&E(n,N),S=(n,m=!0)=>(n.target==="n\
ext-step"||n.target==="next-turn")&&typeof n.start=="number"&&Number.isInteger(n.start)&&n.start>=0&&n.start<=9007199254740991&&Array.isArray(n.inserted)&&n.inserted.every((l,v)=>typeof l=="object"&&l!==
null&&x(l,m))&&(n.removedCount===void 0||typeof n.removedCount=="number"&&Number.isInteger(n.removedCount)&&n.removedCount>=0&&n.removedCount<=9007199254740991)&&(n.outcome===void 0||n.outcome==="canc\
eled")&&E(n,me),x=(n,m=!0)=>typeof n.id=="string"&&q(n.id,1)&&n.role==="user"&&Array.isArray(n.content)&&n.content.every((l,v)=>typeof l=="object"&&l!==null&&b(l,m))&&typeof n.source=="object"&&n.source!==
null&&y(n.source,m)&&Object.keys(n).length===4,b=(n,m=!0)=>typeof n.type=="string"&&!1,y=(n,m=!0)=>typeof n.kind=="string"&&!1,d=(n,m,l=!0)=>[n.type==="agent/inbox/spliced"||c(l,{path:m+".type",expected:'\
"agent/inbox/spliced"',value:n.type}),typeof n.seq=="number"&&(Number.isInteger(n.seq)&&n.seq>=0&&n.seq<=9007199254740991||c(l,{path:m+".seq",expected:"number & Rule1",value:n.seq}))||c(l,{path:m+".se\
q",expected:"(number & Rule1)",value:n.seq}),typeof n.time=="number"&&(Number.isInteger(n.time)&&n.time>=-9007199254740991&&n.time<=9007199254740991||c(l,{path:m+".time",expected:"number & Rule2",value:n.
time}))||c(l,{path:m+".time",expected:"(number & Rule2)",value:n.time}),(typeof n.data=="object"&&n.data!==null||c(l,{path:m+".data",expected:"DshV0InboxSplice",value:n.data}))&&o(n.data,m+".data",l)||
c(l,{path:m+".data",expected:"DshV0InboxSplice",value:n.data}),n.ignorable===void 0||n.ignorable===!0||c(l,{path:m+".ignorable",expected:"(true | undefined)",value:n.ignorable}),Object.keys(n).length===
4||l===!1||Object.keys(n).map(v=>{if(["type","seq","time","data","ignorable"].some(h=>v===h))return!0;let u=n[v];return u===void 0?!0:c(l,{path:m+k(v),expected:"undefined",value:u,description:[`The pr\
operty \`${v}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(v=>v)].every(v=>v),o=(n,m,l=!0)=>[n.target==="next-step"||n.target==="next-turn"||c(l,{path:m+".target",expected:'("next-step" | "next-turn")',value:n.target}),typeof n.start=="number"&&(Number.
isInteger(n.start)&&n.start>=0&&n.start<=9007199254740991||c(l,{path:m+".start",expected:"number & Rule1",value:n.start}))||c(l,{path:m+".start",expected:"(number & Rule1)",value:n.start}),(Array.isArray(
n.inserted)||c(l,{path:m+".inserted",expected:"Array<DshV0UserMessage>",value:n.inserted}))&&n.inserted.map((v,u)=>(typeof v=="object"&&v!==null||c(l,{path:m+".inserted["+u+"]",expected:"DshV0UserMess\
age",value:v}))&&e(v,m+".inserted["+u+"]",l)||c(l,{path:m+".inserted["+u+"]",expected:"DshV0UserMessage",value:v})).every(v=>v)||c(l,{path:m+".inserted",expected:"Array<DshV0UserMessage>",value:n.inserted}),
n.removedCount===void 0||typeof n.removedCount=="number"&&(Number.isInteger(n.removedCount)&&n.removedCount>=0&&n.removedCount<=9007199254740991||c(l,{path:m+".removedCount",expected:"number & Rule1",
value:n.removedCount}))||c(l,{path:m+".removedCount",expected:"((number & Rule1) | undefined)",value:n.removedCount}),n.outcome===void 0||n.outcome==="canceled"||c(l,{path:m+".outcome",expected:'("can\
celed" | undefined)',value:n.outcome}),Object.keys(n).length===3||l===!1||Object.keys(n).map(v=>{if(["target","start","inserted","removedCount","outcome"].some(h=>v===h))return!0;let u=n[v];return u===
void 0?!0:c(l,{path:m+k(v),expected:"undefined",value:u,description:[`The property \`${v}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(v=>v)].every(v=>v),e=(n,m,l=!0)=>[typeof n.id=="string"&&(q(n.id,1)||c(l,{path:m+".id",expected:"string & Rule5",value:n.id}))||c(l,{path:m+".id",expected:"(string & Rule5)",value:n.id}),
n.role==="user"||c(l,{path:m+".role",expected:'"user"',value:n.role}),(Array.isArray(n.content)||c(l,{path:m+".content",expected:"Array<DshV0Block>",value:n.content}))&&n.content.map((v,u)=>(typeof v==
"object"&&v!==null||c(l,{path:m+".content["+u+"]",expected:"DshV0Block",value:v}))&&t(v,m+".content["+u+"]",l)||c(l,{path:m+".content["+u+"]",expected:"DshV0Block",value:v})).every(v=>v)||c(l,{path:m+
".content",expected:"Array<DshV0Block>",value:n.content}),(typeof n.source=="object"&&n.source!==null||c(l,{path:m+".source",expected:"DshV0Source",value:n.source}))&&r(n.source,m+".source",l)||c(l,{path:m+
".source",expected:"DshV0Source",value:n.source}),Object.keys(n).length===4||l===!1||Object.keys(n).map(v=>{if(["id","role","content","source"].some(h=>v===h))return!0;let u=n[v];return u===void 0?!0:
c(l,{path:m+k(v),expected:"undefined",value:u,description:[`The property \`${v}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(v=>v)].every(v=>v),t=(n,m,l=!0)=>[typeof n.type=="string"&&c(l,{path:m+".type",expected:"string & Rule15",value:n.type})||c(l,{path:m+".type",expected:"(string & Rule15)",value:n.type}),l===
!1||Object.keys(n).map(v=>(["type"].some(h=>v===h)||n[v]===void 0,!0)).every(v=>v)].every(v=>v),r=(n,m,l=!0)=>[typeof n.kind=="string"&&c(l,{path:m+".kind",expected:"string & Rule16",value:n.kind})||c(
l,{path:m+".kind",expected:"(string & Rule16)",value:n.kind}),l===!1||Object.keys(n).map(v=>(["kind"].some(h=>v===h)||n[v]===void 0,!0)).every(v=>v)].every(v=>v),s=(n,m=!0)=>typeof n=="object"&&n!==null&&
j(n,!0),a,c;return O(n=>{if(s(n)===!1){a=[],c=T(a),((l,v,u=!0)=>(typeof l=="object"&&l!==null||c(!0,{path:v+"",expected:"Union0Part13",value:l}))&&d(l,v+"",!0)||c(!0,{path:v+"",expected:"Union0Part13",
value:l}))(n,"$input",!0);let m=a.length===0;return m?{success:m,data:n}:{success:m,errors:a,data:n}}return{success:!0,data:n}})})(),(()=>{let j=(e,t=!0)=>e.type==="agent-preset/selected"&&typeof e.seq==
"number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991&&typeof e.data=="object"&&e.
data!==null&&S(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&E(e,N),S=(e,t=!0)=>typeof e.agentPreset=="string"&&Object.keys(e).length===1,x=(e,t,r=!0)=>[e.type==="agent-preset/selected"||o(r,{path:t+
".type",expected:'"agent-preset/selected"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||
o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+".time",expected:"numb\
er & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV0AgentPreset",value:e.data}))&&b(
e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV0AgentPreset",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.
keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[
`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.agentPreset=="string"||o(r,{path:t+".agentPreset",expected:"string",value:e.agentPreset}),Object.keys(e).length===1||r===!1||Object.keys(e).map(
s=>{if(["agentPreset"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"",
"Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part14",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part14",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{success:t,errors:d,data:e}}return{success:!0,data:e}})})(),
(()=>{let j=(e,t=!0)=>e.type==="permission/preset"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&S(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&E(e,N),S=(e,t=!0)=>typeof e.preset=="string"&&q(e.preset,1)&&(e.origin===void 0||
e.origin==="default"||e.origin==="inferred"||e.origin==="selection")&&E(e,fe),x=(e,t,r=!0)=>[e.type==="permission/preset"||o(r,{path:t+".type",expected:'"permission/preset"',value:e.type}),typeof e.seq==
"number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.
time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & R\
ule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV0PermissionPreset",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV0Permissio\
nPreset",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if([
"type","seq","time","data","ignorable"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the o\
bject type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.preset=="string"&&(q(e.preset,1)||o(r,{path:t+".preset",expected:"string & Rule5",value:e.preset}))||o(r,{path:t+".preset",expected:"(string & R\
ule5)",value:e.preset}),e.origin===void 0||e.origin==="default"||e.origin==="inferred"||e.origin==="selection"||o(r,{path:t+".origin",expected:'("default" | "inferred" | "selection" | undefined)',value:e.
origin}),Object.keys(e).length===1||r===!1||Object.keys(e).map(s=>{if(["preset","origin"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[
`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part15",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part15",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{success:t,errors:d,data:e}}return{success:!0,data:e}})})(),
(()=>{let j=(e,t=!0)=>e.type==="sandbox/mode"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&S(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&E(e,N),S=(e,t=!0)=>(e.mode==="danger-full-access"||e.mode==="read-only"||e.mode===
"workspace-write")&&(e.source===void 0||e.source==="delegation")&&E(e,ye),x=(e,t,r=!0)=>[e.type==="sandbox/mode"||o(r,{path:t+".type",expected:'"sandbox/mode"',value:e.type}),typeof e.seq=="number"&&(Number.
isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&
(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),
(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV0SandboxMode",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV0SandboxMode",value:e.data}),e.ignorable===
void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].
some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the prop\
erty next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[e.mode==="danger-full-access"||e.mode==="read-only"||e.mode==="workspace-write"||o(r,{path:t+".mode",expected:'("danger-full-access" | "read-only" | "wor\
kspace-write")',value:e.mode}),e.source===void 0||e.source==="delegation"||o(r,{path:t+".source",expected:'("delegation" | undefined)',value:e.source}),Object.keys(e).length===1||r===!1||Object.keys(e).
map(s=>{if(["mode","source"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,
"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part16",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part16",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{success:t,errors:d,data:e}}return{success:!0,data:e}})})(),
(()=>{let j=(e,t=!0)=>e.type==="approval/policy"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&S(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&E(e,N),S=(e,t=!0)=>(e.policy==="ask"||e.policy==="never")&&(e.source===void 0||
e.source==="delegation")&&E(e,ue),x=(e,t,r=!0)=>[e.type==="approval/policy"||o(r,{path:t+".type",expected:'"approval/policy"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&
e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.
time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&
e.data!==null||o(r,{path:t+".data",expected:"DshV0ApprovalPolicy",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV0ApprovalPolicy",value:e.data}),e.ignorable===void 0||e.ignorable===
!0||o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;
let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`\

`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[e.policy==="ask"||e.policy==="never"||o(r,{path:t+".policy",expected:'("ask" | "never")',value:e.policy}),e.source===void 0||e.source==="delegation"||o(r,
{path:t+".source",expected:'("delegation" | undefined)',value:e.source}),Object.keys(e).length===1||r===!1||Object.keys(e).map(s=>{if(["policy","source"].some(c=>s===c))return!0;let a=e[s];return a===
void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part17",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part17",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{success:t,errors:d,data:e}}return{success:!0,data:e}})})(),
(()=>{let j=(e,t=!0)=>e.type==="approval/asked"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&S(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&E(e,N),S=(e,t=!0)=>typeof e.id=="string"&&typeof e.toolName=="string"&&(e.callId===
void 0||typeof e.callId=="string")&&(e.reason===void 0||typeof e.reason=="string")&&E(e,ve),x=(e,t,r=!0)=>[e.type==="approval/asked"||o(r,{path:t+".type",expected:'"approval/asked"',value:e.type}),typeof e.
seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.
time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & R\
ule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV0ApprovalAsked",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV0ApprovalAske\
d",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type",
"seq","time","data","ignorable"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object t\
ype.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.id=="string"||o(r,{path:t+".id",expected:"string",value:e.id}),typeof e.toolName=="string"||o(r,{path:t+".toolName",expected:"string",value:e.toolName}),
e.callId===void 0||typeof e.callId=="string"||o(r,{path:t+".callId",expected:"(string | undefined)",value:e.callId}),e.reason===void 0||typeof e.reason=="string"||o(r,{path:t+".reason",expected:"(stri\
ng | undefined)",value:e.reason}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["id","toolName","callId","reason"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(
s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part18",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part18",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{success:t,errors:d,data:e}}return{success:!0,data:e}})})(),
(()=>{let j=(e,t=!0)=>e.type==="approval/decided"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&S(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&E(e,N),S=(e,t=!0)=>typeof e.id=="string"&&(e.outcome==="allowed-once"||e.outcome===
"cancelled"||e.outcome==="rejected"||e.outcome==="unavailable")&&Object.keys(e).length===2,x=(e,t,r=!0)=>[e.type==="approval/decided"||o(r,{path:t+".type",expected:'"approval/decided"',value:e.type}),
typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.
seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"\
(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV0ApprovalDecided",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV\
0ApprovalDecided",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(
s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined \
in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.id=="string"||o(r,{path:t+".id",expected:"string",value:e.id}),e.outcome==="allowed-once"||e.outcome==="cancelled"||e.outcome==="rejected"||e.outcome===
"unavailable"||o(r,{path:t+".outcome",expected:'("allowed-once" | "cancelled" | "rejected" | "unavailable")',value:e.outcome}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["id","outco\
me"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the\
 property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part19",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part19",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{success:t,errors:d,data:e}}return{success:!0,data:e}})})(),
(()=>{let j=(r,s=!0)=>r.type==="command/run"&&typeof r.seq=="number"&&Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991&&typeof r.time=="number"&&Number.isInteger(r.time)&&r.time>=-9007199254740991&&
r.time<=9007199254740991&&typeof r.data=="object"&&r.data!==null&&S(r.data,s)&&(r.ignorable===void 0||r.ignorable===!0)&&E(r,N),S=(r,s=!0)=>typeof r.commandId=="string"&&q(r.commandId,1)&&typeof r.name==
"string"&&typeof r.source=="object"&&r.source!==null&&x(r.source,s)&&(r.args===void 0||typeof r.args=="string")&&E(r,ge),x=(r,s=!0)=>r.kind==="user"&&Object.keys(r).length===1,b=(r,s,a=!0)=>[r.type===
"command/run"||t(a,{path:s+".type",expected:'"command/run"',value:r.type}),typeof r.seq=="number"&&(Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991||t(a,{path:s+".seq",expected:"number & Ru\
le1",value:r.seq}))||t(a,{path:s+".seq",expected:"(number & Rule1)",value:r.seq}),typeof r.time=="number"&&(Number.isInteger(r.time)&&r.time>=-9007199254740991&&r.time<=9007199254740991||t(a,{path:s+"\
.time",expected:"number & Rule2",value:r.time}))||t(a,{path:s+".time",expected:"(number & Rule2)",value:r.time}),(typeof r.data=="object"&&r.data!==null||t(a,{path:s+".data",expected:"DshV0CommandRun",
value:r.data}))&&y(r.data,s+".data",a)||t(a,{path:s+".data",expected:"DshV0CommandRun",value:r.data}),r.ignorable===void 0||r.ignorable===!0||t(a,{path:s+".ignorable",expected:"(true | undefined)",value:r.
ignorable}),Object.keys(r).length===4||a===!1||Object.keys(r).map(c=>{if(["type","seq","time","data","ignorable"].some(m=>c===m))return!0;let n=r[c];return n===void 0?!0:t(a,{path:s+k(c),expected:"und\
efined",value:n,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),y=(r,s,a=!0)=>[typeof r.commandId=="string"&&(q(r.commandId,1)||t(a,{path:s+".commandId",expected:"string & Rule5",value:r.commandId}))||t(a,{path:s+".commandId",expected:"\
(string & Rule5)",value:r.commandId}),typeof r.name=="string"||t(a,{path:s+".name",expected:"string",value:r.name}),(typeof r.source=="object"&&r.source!==null||t(a,{path:s+".source",expected:"__type",
value:r.source}))&&d(r.source,s+".source",a)||t(a,{path:s+".source",expected:"__type",value:r.source}),r.args===void 0||typeof r.args=="string"||t(a,{path:s+".args",expected:"(string | undefined)",value:r.
args}),Object.keys(r).length===3||a===!1||Object.keys(r).map(c=>{if(["commandId","name","source","args"].some(m=>c===m))return!0;let n=r[c];return n===void 0?!0:t(a,{path:s+k(c),expected:"undefined",value:n,
description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),d=(r,s,a=!0)=>[r.kind==="user"||t(a,{path:s+".kind",expected:'"user"',value:r.kind}),Object.keys(r).length===1||a===!1||Object.keys(r).map(c=>{if(["kind"].some(m=>c===m))
return!0;let n=r[c];return n===void 0?!0:t(a,{path:s+k(c),expected:"undefined",value:n,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].
join(`
`)})}).every(c=>c)].every(c=>c),o=(r,s=!0)=>typeof r=="object"&&r!==null&&j(r,!0),e,t;return O(r=>{if(o(r)===!1){e=[],t=T(e),((a,c,n=!0)=>(typeof a=="object"&&a!==null||t(!0,{path:c+"",expected:"Union\
0Part20",value:a}))&&b(a,c+"",!0)||t(!0,{path:c+"",expected:"Union0Part20",value:a}))(r,"$input",!0);let s=e.length===0;return s?{success:s,data:r}:{success:s,errors:e,data:r}}return{success:!0,data:r}})})(),
(()=>{let j=(e,t=!0)=>e.type==="command/done"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&S(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&E(e,N),S=(e,t=!0)=>typeof e.commandId=="string"&&q(e.commandId,1)&&(e.kind==="e\
rror"||e.kind==="success")&&(e.text===void 0||typeof e.text=="string")&&(e.sourceEventSeq===void 0||typeof e.sourceEventSeq=="number"&&Number.isInteger(e.sourceEventSeq)&&e.sourceEventSeq>=0&&e.sourceEventSeq<=
9007199254740991)&&E(e,he),x=(e,t,r=!0)=>[e.type==="command/done"||o(r,{path:t+".type",expected:'"command/done"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||
o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991||o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+
".data",expected:"DshV0CommandDone",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV0CommandDone",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorab\
le",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let a=e[s];return a===
void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.commandId=="string"&&(q(e.commandId,1)||o(r,{path:t+".commandId",expected:"string & Rule5",value:e.commandId}))||o(r,{path:t+".commandId",expected:"\
(string & Rule5)",value:e.commandId}),e.kind==="error"||e.kind==="success"||o(r,{path:t+".kind",expected:'("error" | "success")',value:e.kind}),e.text===void 0||typeof e.text=="string"||o(r,{path:t+".\
text",expected:"(string | undefined)",value:e.text}),e.sourceEventSeq===void 0||typeof e.sourceEventSeq=="number"&&(Number.isInteger(e.sourceEventSeq)&&e.sourceEventSeq>=0&&e.sourceEventSeq<=9007199254740991||
o(r,{path:t+".sourceEventSeq",expected:"number & Rule1",value:e.sourceEventSeq}))||o(r,{path:t+".sourceEventSeq",expected:"((number & Rule1) | undefined)",value:e.sourceEventSeq}),Object.keys(e).length===
2||r===!1||Object.keys(e).map(s=>{if(["commandId","kind","text","sourceEventSeq"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`Th\
e property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part21",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part21",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{success:t,errors:d,data:e}}return{success:!0,data:e}})})(),
(()=>{let j=(e,t=!0)=>e.type==="compaction/start"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&S(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&E(e,N),S=(e,t=!0)=>typeof e.compactionId=="string"&&q(e.compactionId,1)&&(e.turn===
null||typeof e.turn=="number"&&Number.isInteger(e.turn)&&e.turn>=0&&e.turn<=9007199254740991)&&(e.sourceCommandId===void 0||typeof e.sourceCommandId=="string")&&E(e,be),x=(e,t,r=!0)=>[e.type==="compac\
tion/start"||o(r,{path:t+".type",expected:'"compaction/start"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number &\
 Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+
".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV0Compaction\
Start",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV0CompactionStart",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | und\
efined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(
s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.compactionId=="string"&&(q(e.compactionId,1)||o(r,{path:t+".compactionId",expected:"string & Rule5",value:e.compactionId}))||o(r,{path:t+".compa\
ctionId",expected:"(string & Rule5)",value:e.compactionId}),e.turn===null||typeof e.turn=="number"&&(Number.isInteger(e.turn)&&e.turn>=0&&e.turn<=9007199254740991||o(r,{path:t+".turn",expected:"number\
 & Rule1",value:e.turn}))||o(r,{path:t+".turn",expected:"((number & Rule1) | null)",value:e.turn}),e.sourceCommandId===void 0||typeof e.sourceCommandId=="string"||o(r,{path:t+".sourceCommandId",expected:"\
(string | undefined)",value:e.sourceCommandId}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["compactionId","turn","sourceCommandId"].some(c=>s===c))return!0;let a=e[s];return a===void 0?
!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part22",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part22",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{success:t,errors:d,data:e}}return{success:!0,data:e}})})(),
(()=>{let j=(e,t=!0)=>e.type==="compaction/end"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&S(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&E(e,N),S=(e,t=!0)=>typeof e.compactionId=="string"&&q(e.compactionId,1)&&(e.turn===
null||typeof e.turn=="number"&&Number.isInteger(e.turn)&&e.turn>=0&&e.turn<=9007199254740991)&&(e.sourceCommandId===void 0||typeof e.sourceCommandId=="string")&&(e.error===void 0||typeof e.error=="str\
ing")&&E(e,ie),x=(e,t,r=!0)=>[e.type==="compaction/end"||o(r,{path:t+".type",expected:'"compaction/end"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||
o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991||o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+
".data",expected:"DshV0CompactionEnd",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV0CompactionEnd",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ign\
orable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let a=e[s];return a===
void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.compactionId=="string"&&(q(e.compactionId,1)||o(r,{path:t+".compactionId",expected:"string & Rule5",value:e.compactionId}))||o(r,{path:t+".compa\
ctionId",expected:"(string & Rule5)",value:e.compactionId}),e.turn===null||typeof e.turn=="number"&&(Number.isInteger(e.turn)&&e.turn>=0&&e.turn<=9007199254740991||o(r,{path:t+".turn",expected:"number\
 & Rule1",value:e.turn}))||o(r,{path:t+".turn",expected:"((number & Rule1) | null)",value:e.turn}),e.sourceCommandId===void 0||typeof e.sourceCommandId=="string"||o(r,{path:t+".sourceCommandId",expected:"\
(string | undefined)",value:e.sourceCommandId}),e.error===void 0||typeof e.error=="string"||o(r,{path:t+".error",expected:"(string | undefined)",value:e.error}),Object.keys(e).length===2||r===!1||Object.
keys(e).map(s=>{if(["compactionId","turn","sourceCommandId","error"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\
\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part23",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part23",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{success:t,errors:d,data:e}}return{success:!0,data:e}})})(),
(()=>{let j=(r,s=!0)=>r.type==="compaction/prune"&&typeof r.seq=="number"&&Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991&&typeof r.time=="number"&&Number.isInteger(r.time)&&r.time>=-9007199254740991&&
r.time<=9007199254740991&&typeof r.data=="object"&&r.data!==null&&S(r.data,s)&&(r.ignorable===void 0||r.ignorable===!0)&&E(r,N),S=(r,s=!0)=>typeof r.shadowedRange=="object"&&r.shadowedRange!==null&&x(
r.shadowedRange,s)&&Array.isArray(r.shadowedSeqs)&&r.shadowedSeqs.every((a,c)=>typeof a=="number"&&Number.isInteger(a)&&a>=0&&a<=9007199254740991)&&typeof r.shadowedTokenCount=="number"&&Number.isInteger(
r.shadowedTokenCount)&&r.shadowedTokenCount>=0&&r.shadowedTokenCount<=9007199254740991&&Object.keys(r).length===3,x=(r,s=!0)=>typeof r.start=="number"&&Number.isInteger(r.start)&&r.start>=0&&r.start<=
9007199254740991&&typeof r.end=="number"&&Number.isInteger(r.end)&&r.end>=0&&r.end<=9007199254740991&&Object.keys(r).length===2,b=(r,s,a=!0)=>[r.type==="compaction/prune"||t(a,{path:s+".type",expected:'\
"compaction/prune"',value:r.type}),typeof r.seq=="number"&&(Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991||t(a,{path:s+".seq",expected:"number & Rule1",value:r.seq}))||t(a,{path:s+".seq",
expected:"(number & Rule1)",value:r.seq}),typeof r.time=="number"&&(Number.isInteger(r.time)&&r.time>=-9007199254740991&&r.time<=9007199254740991||t(a,{path:s+".time",expected:"number & Rule2",value:r.
time}))||t(a,{path:s+".time",expected:"(number & Rule2)",value:r.time}),(typeof r.data=="object"&&r.data!==null||t(a,{path:s+".data",expected:"DshV0CompactionPrune",value:r.data}))&&y(r.data,s+".data",
a)||t(a,{path:s+".data",expected:"DshV0CompactionPrune",value:r.data}),r.ignorable===void 0||r.ignorable===!0||t(a,{path:s+".ignorable",expected:"(true | undefined)",value:r.ignorable}),Object.keys(r).
length===4||a===!1||Object.keys(r).map(c=>{if(["type","seq","time","data","ignorable"].some(m=>c===m))return!0;let n=r[c];return n===void 0?!0:t(a,{path:s+k(c),expected:"undefined",value:n,description:[
`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),y=(r,s,a=!0)=>[(typeof r.shadowedRange=="object"&&r.shadowedRange!==null||t(a,{path:s+".shadowedRange",expected:"__type",value:r.shadowedRange}))&&d(r.shadowedRange,s+"\
.shadowedRange",a)||t(a,{path:s+".shadowedRange",expected:"__type",value:r.shadowedRange}),(Array.isArray(r.shadowedSeqs)||t(a,{path:s+".shadowedSeqs",expected:"Array<number & Rule1>",value:r.shadowedSeqs}))&&
r.shadowedSeqs.map((c,n)=>typeof c=="number"&&(Number.isInteger(c)&&c>=0&&c<=9007199254740991||t(a,{path:s+".shadowedSeqs["+n+"]",expected:"number & Rule1",value:c}))||t(a,{path:s+".shadowedSeqs["+n+"\
]",expected:"(number & Rule1)",value:c})).every(c=>c)||t(a,{path:s+".shadowedSeqs",expected:"Array<number & Rule1>",value:r.shadowedSeqs}),typeof r.shadowedTokenCount=="number"&&(Number.isInteger(r.shadowedTokenCount)&&
r.shadowedTokenCount>=0&&r.shadowedTokenCount<=9007199254740991||t(a,{path:s+".shadowedTokenCount",expected:"number & Rule1",value:r.shadowedTokenCount}))||t(a,{path:s+".shadowedTokenCount",expected:"\
(number & Rule1)",value:r.shadowedTokenCount}),Object.keys(r).length===3||a===!1||Object.keys(r).map(c=>{if(["shadowedRange","shadowedSeqs","shadowedTokenCount"].some(m=>c===m))return!0;let n=r[c];return n===
void 0?!0:t(a,{path:s+k(c),expected:"undefined",value:n,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),d=(r,s,a=!0)=>[typeof r.start=="number"&&(Number.isInteger(r.start)&&r.start>=0&&r.start<=9007199254740991||t(a,{path:s+".start",expected:"number & Rule1",value:r.start}))||
t(a,{path:s+".start",expected:"(number & Rule1)",value:r.start}),typeof r.end=="number"&&(Number.isInteger(r.end)&&r.end>=0&&r.end<=9007199254740991||t(a,{path:s+".end",expected:"number & Rule1",value:r.
end}))||t(a,{path:s+".end",expected:"(number & Rule1)",value:r.end}),Object.keys(r).length===2||a===!1||Object.keys(r).map(c=>{if(["start","end"].some(m=>c===m))return!0;let n=r[c];return n===void 0?!0:
t(a,{path:s+k(c),expected:"undefined",value:n,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),o=(r,s=!0)=>typeof r=="object"&&r!==null&&j(r,!0),e,t;return O(r=>{if(o(r)===!1){e=[],t=T(e),((a,c,n=!0)=>(typeof a=="object"&&a!==null||t(!0,{path:c+"",expected:"Union\
0Part24",value:a}))&&b(a,c+"",!0)||t(!0,{path:c+"",expected:"Union0Part24",value:a}))(r,"$input",!0);let s=e.length===0;return s?{success:s,data:r}:{success:s,errors:e,data:r}}return{success:!0,data:r}})})(),
(()=>{let j=(e,t=!0)=>e.type==="compaction/summary"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&S(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&E(e,N),S=(e,t=!0)=>typeof e.compactionId=="string"&&!1,x=(e,t,r=!0)=>[e.type===
"compaction/summary"||o(r,{path:t+".type",expected:'"compaction/summary"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"\
number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(
r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV0\
CompactionSummary",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV0CompactionSummary",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"\
(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(
r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.compactionId=="string"&&o(r,{path:t+".compactionId",expected:"string & Rule7",value:e.compactionId})||o(r,{path:t+".compactionId",expected:"(str\
ing & Rule7)",value:e.compactionId}),r===!1||Object.keys(e).map(s=>(["compactionId"].some(c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(
e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union0Part25",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part25",value:r}))(e,"$input",
!0);let t=d.length===0;return t?{success:t,data:e}:{success:t,errors:d,data:e}}return{success:!0,data:e}})})(),(()=>{let j=(e,t=!0)=>e.type==="llm/retry"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&
e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&S(e.data,t)&&(e.ignorable===
void 0||e.ignorable===!0)&&E(e,N),S=(e,t=!0)=>typeof e.mode=="string"&&!1,x=(e,t,r=!0)=>[e.type==="llm/retry"||o(r,{path:t+".type",expected:'"llm/retry"',value:e.type}),typeof e.seq=="number"&&(Number.
isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&
(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),
(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV0Retry",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV0Retry",value:e.data}),e.ignorable===void 0||
e.ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(
c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property \
next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.mode=="string"&&o(r,{path:t+".mode",expected:"string & Rule8",value:e.mode})||o(r,{path:t+".mode",expected:"(string & Rule8)",value:e.mode}),r===
!1||Object.keys(e).map(s=>(["mode"].some(c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r==
"object"&&r!==null||o(!0,{path:s+"",expected:"Union0Part26",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part26",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{
success:t,errors:d,data:e}}return{success:!0,data:e}})})(),(()=>{let j=(e,t=!0)=>e.type==="llm/retry-started"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.
time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&S(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&E(e,N),S=(e,t=!0)=>typeof e.
retryId=="string"&&q(e.retryId,1)&&typeof e.turn=="number"&&Number.isInteger(e.turn)&&e.turn>=1&&e.turn<=9007199254740991&&typeof e.step=="number"&&Number.isInteger(e.step)&&e.step>=1&&e.step<=9007199254740991&&
typeof e.retry=="number"&&Number.isInteger(e.retry)&&e.retry>=1&&e.retry<=9007199254740991&&Object.keys(e).length===4,x=(e,t,r=!0)=>[e.type==="llm/retry-started"||o(r,{path:t+".type",expected:'"llm/re\
try-started"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"\
(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||
o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV0RetryStarted",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+
".data",expected:"DshV0RetryStarted",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||
Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\
\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.retryId=="string"&&(q(e.retryId,1)||o(r,{path:t+".retryId",expected:"string & Rule5",value:e.retryId}))||o(r,{path:t+".retryId",expected:"(strin\
g & Rule5)",value:e.retryId}),typeof e.turn=="number"&&(Number.isInteger(e.turn)&&e.turn>=1&&e.turn<=9007199254740991||o(r,{path:t+".turn",expected:"number & Rule6",value:e.turn}))||o(r,{path:t+".turn",
expected:"(number & Rule6)",value:e.turn}),typeof e.step=="number"&&(Number.isInteger(e.step)&&e.step>=1&&e.step<=9007199254740991||o(r,{path:t+".step",expected:"number & Rule6",value:e.step}))||o(r,{
path:t+".step",expected:"(number & Rule6)",value:e.step}),typeof e.retry=="number"&&(Number.isInteger(e.retry)&&e.retry>=1&&e.retry<=9007199254740991||o(r,{path:t+".retry",expected:"number & Rule6",value:e.
retry}))||o(r,{path:t+".retry",expected:"(number & Rule6)",value:e.retry}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["retryId","turn","step","retry"].some(c=>s===c))return!0;let a=e[s];
return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part27",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part27",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{success:t,errors:d,data:e}}return{success:!0,data:e}})})(),
(()=>{let j=(r,s=!0)=>r.type==="session/title"&&typeof r.seq=="number"&&Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991&&typeof r.time=="number"&&Number.isInteger(r.time)&&r.time>=-9007199254740991&&
r.time<=9007199254740991&&typeof r.data=="object"&&r.data!==null&&S(r.data,s)&&(r.ignorable===void 0||r.ignorable===!0)&&E(r,N),S=(r,s=!0)=>typeof r.title=="string"&&Array.isArray(r.messageSeqs)&&r.messageSeqs.
every((a,c)=>typeof a=="number"&&Number.isInteger(a)&&a>=0&&a<=9007199254740991)&&typeof r.source=="object"&&r.source!==null&&x(r.source,s)&&Object.keys(r).length===3,x=(r,s=!0)=>typeof r.kind=="strin\
g"&&!1,b=(r,s,a=!0)=>[r.type==="session/title"||t(a,{path:s+".type",expected:'"session/title"',value:r.type}),typeof r.seq=="number"&&(Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991||t(a,{
path:s+".seq",expected:"number & Rule1",value:r.seq}))||t(a,{path:s+".seq",expected:"(number & Rule1)",value:r.seq}),typeof r.time=="number"&&(Number.isInteger(r.time)&&r.time>=-9007199254740991&&r.time<=
9007199254740991||t(a,{path:s+".time",expected:"number & Rule2",value:r.time}))||t(a,{path:s+".time",expected:"(number & Rule2)",value:r.time}),(typeof r.data=="object"&&r.data!==null||t(a,{path:s+".d\
ata",expected:"DshV0Title",value:r.data}))&&y(r.data,s+".data",a)||t(a,{path:s+".data",expected:"DshV0Title",value:r.data}),r.ignorable===void 0||r.ignorable===!0||t(a,{path:s+".ignorable",expected:"(\
true | undefined)",value:r.ignorable}),Object.keys(r).length===4||a===!1||Object.keys(r).map(c=>{if(["type","seq","time","data","ignorable"].some(m=>c===m))return!0;let n=r[c];return n===void 0?!0:t(a,
{path:s+k(c),expected:"undefined",value:n,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),y=(r,s,a=!0)=>[typeof r.title=="string"||t(a,{path:s+".title",expected:"string",value:r.title}),(Array.isArray(r.messageSeqs)||t(a,{path:s+".messageSeqs",expected:"Arra\
y<number & Rule1>",value:r.messageSeqs}))&&r.messageSeqs.map((c,n)=>typeof c=="number"&&(Number.isInteger(c)&&c>=0&&c<=9007199254740991||t(a,{path:s+".messageSeqs["+n+"]",expected:"number & Rule1",value:c}))||
t(a,{path:s+".messageSeqs["+n+"]",expected:"(number & Rule1)",value:c})).every(c=>c)||t(a,{path:s+".messageSeqs",expected:"Array<number & Rule1>",value:r.messageSeqs}),(typeof r.source=="object"&&r.source!==
null||t(a,{path:s+".source",expected:"__type",value:r.source}))&&d(r.source,s+".source",a)||t(a,{path:s+".source",expected:"__type",value:r.source}),Object.keys(r).length===3||a===!1||Object.keys(r).map(
c=>{if(["title","messageSeqs","source"].some(m=>c===m))return!0;let n=r[c];return n===void 0?!0:t(a,{path:s+k(c),expected:"undefined",value:n,description:[`The property \`${c}\` is not defined in the o\
bject type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),d=(r,s,a=!0)=>[typeof r.kind=="string"&&t(a,{path:s+".kind",expected:"string & Rule9",value:r.kind})||t(a,{path:s+".kind",expected:"(string & Rule9)",value:r.kind}),a===
!1||Object.keys(r).map(c=>(["kind"].some(m=>c===m)||r[c]===void 0,!0)).every(c=>c)].every(c=>c),o=(r,s=!0)=>typeof r=="object"&&r!==null&&j(r,!0),e,t;return O(r=>{if(o(r)===!1){e=[],t=T(e),((a,c,n=!0)=>(typeof a==
"object"&&a!==null||t(!0,{path:c+"",expected:"Union0Part28",value:a}))&&b(a,c+"",!0)||t(!0,{path:c+"",expected:"Union0Part28",value:a}))(r,"$input",!0);let s=e.length===0;return s?{success:s,data:r}:{
success:s,errors:e,data:r}}return{success:!0,data:r}})})(),(()=>{let j=(l,v=!0)=>l.type==="session/title-llm-request"&&typeof l.seq=="number"&&Number.isInteger(l.seq)&&l.seq>=0&&l.seq<=9007199254740991&&
typeof l.time=="number"&&Number.isInteger(l.time)&&l.time>=-9007199254740991&&l.time<=9007199254740991&&typeof l.data=="object"&&l.data!==null&&S(l.data,v)&&(l.ignorable===void 0||l.ignorable===!0)&&E(
l,N),S=(l,v=!0)=>typeof l.titleProvider=="string"&&Array.isArray(l.messageSeqs)&&l.messageSeqs.every((u,h)=>typeof u=="number"&&Number.isInteger(u)&&u>=0&&u<=9007199254740991)&&typeof l.route=="object"&&
l.route!==null&&x(l.route,v)&&typeof l.system=="string"&&Array.isArray(l.messages)&&l.messages.every((u,h)=>typeof u=="object"&&u!==null&&b(u,v))&&typeof l.maxTokens=="number"&&Number.isInteger(l.maxTokens)&&
l.maxTokens>=1&&l.maxTokens<=9007199254740991&&Object.keys(l).length===6,x=(l,v=!0)=>typeof l.provider=="string"&&q(l.provider,1)&&typeof l.model=="string"&&q(l.model,1)&&Object.keys(l).length===2,b=(l,v=!0)=>typeof l.
id=="string"&&q(l.id,1)&&l.role==="user"&&Array.isArray(l.content)&&l.content.every((u,h)=>typeof u=="object"&&u!==null&&y(u,v))&&typeof l.source=="object"&&l.source!==null&&d(l.source,v)&&Object.keys(
l).length===4,y=(l,v=!0)=>typeof l.type=="string"&&!1,d=(l,v=!0)=>typeof l.kind=="string"&&!1,o=(l,v,u=!0)=>[l.type==="session/title-llm-request"||m(u,{path:v+".type",expected:'"session/title-llm-requ\
est"',value:l.type}),typeof l.seq=="number"&&(Number.isInteger(l.seq)&&l.seq>=0&&l.seq<=9007199254740991||m(u,{path:v+".seq",expected:"number & Rule1",value:l.seq}))||m(u,{path:v+".seq",expected:"(num\
ber & Rule1)",value:l.seq}),typeof l.time=="number"&&(Number.isInteger(l.time)&&l.time>=-9007199254740991&&l.time<=9007199254740991||m(u,{path:v+".time",expected:"number & Rule2",value:l.time}))||m(u,
{path:v+".time",expected:"(number & Rule2)",value:l.time}),(typeof l.data=="object"&&l.data!==null||m(u,{path:v+".data",expected:"DshV0TitleRequest",value:l.data}))&&e(l.data,v+".data",u)||m(u,{path:v+
".data",expected:"DshV0TitleRequest",value:l.data}),l.ignorable===void 0||l.ignorable===!0||m(u,{path:v+".ignorable",expected:"(true | undefined)",value:l.ignorable}),Object.keys(l).length===4||u===!1||
Object.keys(l).map(h=>{if(["type","seq","time","data","ignorable"].some(i=>h===i))return!0;let f=l[h];return f===void 0?!0:m(u,{path:v+k(h),expected:"undefined",value:f,description:[`The property \`${h}\
\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(h=>h)].every(h=>h),e=(l,v,u=!0)=>[typeof l.titleProvider=="string"||m(u,{path:v+".titleProvider",expected:"string",value:l.titleProvider}),(Array.isArray(l.messageSeqs)||m(u,{path:v+".mes\
sageSeqs",expected:"Array<number & Rule1>",value:l.messageSeqs}))&&l.messageSeqs.map((h,f)=>typeof h=="number"&&(Number.isInteger(h)&&h>=0&&h<=9007199254740991||m(u,{path:v+".messageSeqs["+f+"]",expected:"\
number & Rule1",value:h}))||m(u,{path:v+".messageSeqs["+f+"]",expected:"(number & Rule1)",value:h})).every(h=>h)||m(u,{path:v+".messageSeqs",expected:"Array<number & Rule1>",value:l.messageSeqs}),(typeof l.
route=="object"&&l.route!==null||m(u,{path:v+".route",expected:"DshV0Route",value:l.route}))&&t(l.route,v+".route",u)||m(u,{path:v+".route",expected:"DshV0Route",value:l.route}),typeof l.system=="stri\
ng"||m(u,{path:v+".system",expected:"string",value:l.system}),(Array.isArray(l.messages)||m(u,{path:v+".messages",expected:"Array<DshV0UserMessage>",value:l.messages}))&&l.messages.map((h,f)=>(typeof h==
"object"&&h!==null||m(u,{path:v+".messages["+f+"]",expected:"DshV0UserMessage",value:h}))&&r(h,v+".messages["+f+"]",u)||m(u,{path:v+".messages["+f+"]",expected:"DshV0UserMessage",value:h})).every(h=>h)||
m(u,{path:v+".messages",expected:"Array<DshV0UserMessage>",value:l.messages}),typeof l.maxTokens=="number"&&(Number.isInteger(l.maxTokens)&&l.maxTokens>=1&&l.maxTokens<=9007199254740991||m(u,{path:v+"\
.maxTokens",expected:"number & Rule6",value:l.maxTokens}))||m(u,{path:v+".maxTokens",expected:"(number & Rule6)",value:l.maxTokens}),Object.keys(l).length===6||u===!1||Object.keys(l).map(h=>{if(["titl\
eProvider","messageSeqs","route","system","messages","maxTokens"].some(i=>h===i))return!0;let f=l[h];return f===void 0?!0:m(u,{path:v+k(h),expected:"undefined",value:f,description:[`The property \`${h}\
\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(h=>h)].every(h=>h),t=(l,v,u=!0)=>[typeof l.provider=="string"&&(q(l.provider,1)||m(u,{path:v+".provider",expected:"string & Rule5",value:l.provider}))||m(u,{path:v+".provider",expected:"(\
string & Rule5)",value:l.provider}),typeof l.model=="string"&&(q(l.model,1)||m(u,{path:v+".model",expected:"string & Rule5",value:l.model}))||m(u,{path:v+".model",expected:"(string & Rule5)",value:l.model}),
Object.keys(l).length===2||u===!1||Object.keys(l).map(h=>{if(["provider","model"].some(i=>h===i))return!0;let f=l[h];return f===void 0?!0:m(u,{path:v+k(h),expected:"undefined",value:f,description:[`Th\
e property \`${h}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(h=>h)].every(h=>h),r=(l,v,u=!0)=>[typeof l.id=="string"&&(q(l.id,1)||m(u,{path:v+".id",expected:"string & Rule5",value:l.id}))||m(u,{path:v+".id",expected:"(string & Rule5)",value:l.id}),
l.role==="user"||m(u,{path:v+".role",expected:'"user"',value:l.role}),(Array.isArray(l.content)||m(u,{path:v+".content",expected:"Array<DshV0Block>",value:l.content}))&&l.content.map((h,f)=>(typeof h==
"object"&&h!==null||m(u,{path:v+".content["+f+"]",expected:"DshV0Block",value:h}))&&s(h,v+".content["+f+"]",u)||m(u,{path:v+".content["+f+"]",expected:"DshV0Block",value:h})).every(h=>h)||m(u,{path:v+
".content",expected:"Array<DshV0Block>",value:l.content}),(typeof l.source=="object"&&l.source!==null||m(u,{path:v+".source",expected:"DshV0Source",value:l.source}))&&a(l.source,v+".source",u)||m(u,{path:v+
".source",expected:"DshV0Source",value:l.source}),Object.keys(l).length===4||u===!1||Object.keys(l).map(h=>{if(["id","role","content","source"].some(i=>h===i))return!0;let f=l[h];return f===void 0?!0:
m(u,{path:v+k(h),expected:"undefined",value:f,description:[`The property \`${h}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(h=>h)].every(h=>h),s=(l,v,u=!0)=>[typeof l.type=="string"&&m(u,{path:v+".type",expected:"string & Rule15",value:l.type})||m(u,{path:v+".type",expected:"(string & Rule15)",value:l.type}),u===
!1||Object.keys(l).map(h=>(["type"].some(i=>h===i)||l[h]===void 0,!0)).every(h=>h)].every(h=>h),a=(l,v,u=!0)=>[typeof l.kind=="string"&&m(u,{path:v+".kind",expected:"string & Rule16",value:l.kind})||m(
u,{path:v+".kind",expected:"(string & Rule16)",value:l.kind}),u===!1||Object.keys(l).map(h=>(["kind"].some(i=>h===i)||l[h]===void 0,!0)).every(h=>h)].every(h=>h),c=(l,v=!0)=>typeof l=="object"&&l!==null&&
j(l,!0),n,m;return O(l=>{if(c(l)===!1){n=[],m=T(n),((u,h,f=!0)=>(typeof u=="object"&&u!==null||m(!0,{path:h+"",expected:"Union0Part29",value:u}))&&o(u,h+"",!0)||m(!0,{path:h+"",expected:"Union0Part29",
value:u}))(l,"$input",!0);let v=n.length===0;return v?{success:v,data:l}:{success:v,errors:n,data:l}}return{success:!0,data:l}})})(),(()=>{let j=(e,t=!0)=>e.type==="subagent/descriptor"&&typeof e.seq==
"number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991&&typeof e.data=="object"&&e.
data!==null&&S(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&E(e,N),S=(e,t=!0)=>typeof e.mode=="string"&&!1,x=(e,t,r=!0)=>[e.type==="subagent/descriptor"||o(r,{path:t+".type",expected:'"subagen\
t/descriptor"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"\
(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||
o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV0SubagentDescriptor",value:e.data}))&&b(e.data,t+".data",r)||o(
r,{path:t+".data",expected:"DshV0SubagentDescriptor",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===
4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The pr\
operty \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.mode=="string"&&o(r,{path:t+".mode",expected:"string & Rule10",value:e.mode})||o(r,{path:t+".mode",expected:"(string & Rule10)",value:e.mode}),r===
!1||Object.keys(e).map(s=>(["mode"].some(c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r==
"object"&&r!==null||o(!0,{path:s+"",expected:"Union0Part30",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part30",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{
success:t,errors:d,data:e}}return{success:!0,data:e}})})(),(()=>{let j=(r,s=!0)=>r.type==="tool/code-dispatch-start"&&typeof r.seq=="number"&&Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991&&
typeof r.time=="number"&&Number.isInteger(r.time)&&r.time>=-9007199254740991&&r.time<=9007199254740991&&typeof r.data=="object"&&r.data!==null&&S(r.data,s)&&(r.ignorable===void 0||r.ignorable===!0)&&E(
r,N),S=(r,s=!0)=>typeof r.rootCallId=="string"&&q(r.rootCallId,1)&&typeof r.parentCallId=="string"&&q(r.parentCallId,1)&&typeof r.subCallId=="string"&&q(r.subCallId,1)&&typeof r.name=="string"&&r.arguments!==
void 0&&(r.arguments===null||typeof r.arguments=="string"||typeof r.arguments=="number"||typeof r.arguments=="boolean"||Array.isArray(r.arguments)||typeof r.arguments=="object"&&r.arguments!==null&&Array.
isArray(r.arguments)===!1&&x(r.arguments,s))&&Object.keys(r).length===5,x=(r,s=!0)=>!0,b=(r,s,a=!0)=>[r.type==="tool/code-dispatch-start"||t(a,{path:s+".type",expected:'"tool/code-dispatch-start"',value:r.
type}),typeof r.seq=="number"&&(Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991||t(a,{path:s+".seq",expected:"number & Rule1",value:r.seq}))||t(a,{path:s+".seq",expected:"(number & Rule1)",
value:r.seq}),typeof r.time=="number"&&(Number.isInteger(r.time)&&r.time>=-9007199254740991&&r.time<=9007199254740991||t(a,{path:s+".time",expected:"number & Rule2",value:r.time}))||t(a,{path:s+".time",
expected:"(number & Rule2)",value:r.time}),(typeof r.data=="object"&&r.data!==null||t(a,{path:s+".data",expected:"DshV0DispatchStart",value:r.data}))&&y(r.data,s+".data",a)||t(a,{path:s+".data",expected:"\
DshV0DispatchStart",value:r.data}),r.ignorable===void 0||r.ignorable===!0||t(a,{path:s+".ignorable",expected:"(true | undefined)",value:r.ignorable}),Object.keys(r).length===4||a===!1||Object.keys(r).
map(c=>{if(["type","seq","time","data","ignorable"].some(m=>c===m))return!0;let n=r[c];return n===void 0?!0:t(a,{path:s+k(c),expected:"undefined",value:n,description:[`The property \`${c}\` is not defi\
ned in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),y=(r,s,a=!0)=>[typeof r.rootCallId=="string"&&(q(r.rootCallId,1)||t(a,{path:s+".rootCallId",expected:"string & Rule5",value:r.rootCallId}))||t(a,{path:s+".rootCallId",expected:"\
(string & Rule5)",value:r.rootCallId}),typeof r.parentCallId=="string"&&(q(r.parentCallId,1)||t(a,{path:s+".parentCallId",expected:"string & Rule5",value:r.parentCallId}))||t(a,{path:s+".parentCallId",
expected:"(string & Rule5)",value:r.parentCallId}),typeof r.subCallId=="string"&&(q(r.subCallId,1)||t(a,{path:s+".subCallId",expected:"string & Rule5",value:r.subCallId}))||t(a,{path:s+".subCallId",expected:"\
(string & Rule5)",value:r.subCallId}),typeof r.name=="string"||t(a,{path:s+".name",expected:"string",value:r.name}),(r.arguments!==void 0||t(a,{path:s+".arguments",expected:"(Array<unknown> | __type |\
 boolean | null | number | string)",value:r.arguments}))&&(r.arguments===null||typeof r.arguments=="string"||typeof r.arguments=="number"||typeof r.arguments=="boolean"||Array.isArray(r.arguments)||typeof r.
arguments=="object"&&r.arguments!==null&&Array.isArray(r.arguments)===!1&&d(r.arguments,s+".arguments",a)||t(a,{path:s+".arguments",expected:"(Array<unknown> | __type | boolean | null | number | strin\
g)",value:r.arguments})||t(a,{path:s+".arguments",expected:"(Array<unknown> | __type | boolean | null | number | string)",value:r.arguments})),Object.keys(r).length===5||a===!1||Object.keys(r).map(c=>{
if(["rootCallId","parentCallId","subCallId","name","arguments"].some(m=>c===m))return!0;let n=r[c];return n===void 0?!0:t(a,{path:s+k(c),expected:"undefined",value:n,description:[`The property \`${c}\`\
 is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),d=(r,s,a=!0)=>[a===!1||Object.keys(r).map(c=>(r[c]===void 0,!0)).every(c=>c)].every(c=>c),o=(r,s=!0)=>typeof r=="object"&&r!==null&&j(r,!0),e,t;return O(r=>{if(o(r)===!1){
e=[],t=T(e),((a,c,n=!0)=>(typeof a=="object"&&a!==null||t(!0,{path:c+"",expected:"Union0Part31",value:a}))&&b(a,c+"",!0)||t(!0,{path:c+"",expected:"Union0Part31",value:a}))(r,"$input",!0);let s=e.length===
0;return s?{success:s,data:r}:{success:s,errors:e,data:r}}return{success:!0,data:r}})})(),(()=>{let j=(a,c=!0)=>a.type==="tool/code-dispatch"&&typeof a.seq=="number"&&Number.isInteger(a.seq)&&a.seq>=0&&
a.seq<=9007199254740991&&typeof a.time=="number"&&Number.isInteger(a.time)&&a.time>=-9007199254740991&&a.time<=9007199254740991&&typeof a.data=="object"&&a.data!==null&&S(a.data,c)&&(a.ignorable===void 0||
a.ignorable===!0)&&E(a,N),S=(a,c=!0)=>typeof a.rootCallId=="string"&&q(a.rootCallId,1)&&typeof a.parentCallId=="string"&&q(a.parentCallId,1)&&typeof a.subCallId=="string"&&q(a.subCallId,1)&&typeof a.name==
"string"&&a.arguments!==void 0&&(a.arguments===null||typeof a.arguments=="string"||typeof a.arguments=="number"||typeof a.arguments=="boolean"||Array.isArray(a.arguments)||typeof a.arguments=="object"&&
a.arguments!==null&&Array.isArray(a.arguments)===!1&&x(a.arguments,c))&&typeof a.isError=="boolean"&&Array.isArray(a.content)&&a.content.every((n,m)=>typeof n=="object"&&n!==null&&b(n,c))&&Object.keys(
a).length===7,x=(a,c=!0)=>!0,b=(a,c=!0)=>typeof a.type=="string"&&!1,y=(a,c,n=!0)=>[a.type==="tool/code-dispatch"||s(n,{path:c+".type",expected:'"tool/code-dispatch"',value:a.type}),typeof a.seq=="num\
ber"&&(Number.isInteger(a.seq)&&a.seq>=0&&a.seq<=9007199254740991||s(n,{path:c+".seq",expected:"number & Rule1",value:a.seq}))||s(n,{path:c+".seq",expected:"(number & Rule1)",value:a.seq}),typeof a.time==
"number"&&(Number.isInteger(a.time)&&a.time>=-9007199254740991&&a.time<=9007199254740991||s(n,{path:c+".time",expected:"number & Rule2",value:a.time}))||s(n,{path:c+".time",expected:"(number & Rule2)",
value:a.time}),(typeof a.data=="object"&&a.data!==null||s(n,{path:c+".data",expected:"DshV0Dispatch",value:a.data}))&&d(a.data,c+".data",n)||s(n,{path:c+".data",expected:"DshV0Dispatch",value:a.data}),
a.ignorable===void 0||a.ignorable===!0||s(n,{path:c+".ignorable",expected:"(true | undefined)",value:a.ignorable}),Object.keys(a).length===4||n===!1||Object.keys(a).map(m=>{if(["type","seq","time","da\
ta","ignorable"].some(v=>m===v))return!0;let l=a[m];return l===void 0?!0:s(n,{path:c+k(m),expected:"undefined",value:l,description:[`The property \`${m}\` is not defined in the object type.`,"","Pleas\
e remove the property next time."].join(`
`)})}).every(m=>m)].every(m=>m),d=(a,c,n=!0)=>[typeof a.rootCallId=="string"&&(q(a.rootCallId,1)||s(n,{path:c+".rootCallId",expected:"string & Rule5",value:a.rootCallId}))||s(n,{path:c+".rootCallId",expected:"\
(string & Rule5)",value:a.rootCallId}),typeof a.parentCallId=="string"&&(q(a.parentCallId,1)||s(n,{path:c+".parentCallId",expected:"string & Rule5",value:a.parentCallId}))||s(n,{path:c+".parentCallId",
expected:"(string & Rule5)",value:a.parentCallId}),typeof a.subCallId=="string"&&(q(a.subCallId,1)||s(n,{path:c+".subCallId",expected:"string & Rule5",value:a.subCallId}))||s(n,{path:c+".subCallId",expected:"\
(string & Rule5)",value:a.subCallId}),typeof a.name=="string"||s(n,{path:c+".name",expected:"string",value:a.name}),(a.arguments!==void 0||s(n,{path:c+".arguments",expected:"(Array<unknown> | __type |\
 boolean | null | number | string)",value:a.arguments}))&&(a.arguments===null||typeof a.arguments=="string"||typeof a.arguments=="number"||typeof a.arguments=="boolean"||Array.isArray(a.arguments)||typeof a.
arguments=="object"&&a.arguments!==null&&Array.isArray(a.arguments)===!1&&o(a.arguments,c+".arguments",n)||s(n,{path:c+".arguments",expected:"(Array<unknown> | __type | boolean | null | number | strin\
g)",value:a.arguments})||s(n,{path:c+".arguments",expected:"(Array<unknown> | __type | boolean | null | number | string)",value:a.arguments})),typeof a.isError=="boolean"||s(n,{path:c+".isError",expected:"\
boolean",value:a.isError}),(Array.isArray(a.content)||s(n,{path:c+".content",expected:"Array<DshV0Block>",value:a.content}))&&a.content.map((m,l)=>(typeof m=="object"&&m!==null||s(n,{path:c+".content["+
l+"]",expected:"DshV0Block",value:m}))&&e(m,c+".content["+l+"]",n)||s(n,{path:c+".content["+l+"]",expected:"DshV0Block",value:m})).every(m=>m)||s(n,{path:c+".content",expected:"Array<DshV0Block>",value:a.
content}),Object.keys(a).length===7||n===!1||Object.keys(a).map(m=>{if(["rootCallId","parentCallId","subCallId","name","arguments","isError","content"].some(v=>m===v))return!0;let l=a[m];return l===void 0?
!0:s(n,{path:c+k(m),expected:"undefined",value:l,description:[`The property \`${m}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(m=>m)].every(m=>m),o=(a,c,n=!0)=>[n===!1||Object.keys(a).map(m=>(a[m]===void 0,!0)).every(m=>m)].every(m=>m),e=(a,c,n=!0)=>[typeof a.type=="string"&&s(n,{path:c+".type",expected:"string &\
 Rule15",value:a.type})||s(n,{path:c+".type",expected:"(string & Rule15)",value:a.type}),n===!1||Object.keys(a).map(m=>(["type"].some(v=>m===v)||a[m]===void 0,!0)).every(m=>m)].every(m=>m),t=(a,c=!0)=>typeof a==
"object"&&a!==null&&j(a,!0),r,s;return O(a=>{if(t(a)===!1){r=[],s=T(r),((n,m,l=!0)=>(typeof n=="object"&&n!==null||s(!0,{path:m+"",expected:"Union0Part32",value:n}))&&y(n,m+"",!0)||s(!0,{path:m+"",expected:"\
Union0Part32",value:n}))(a,"$input",!0);let c=r.length===0;return c?{success:c,data:a}:{success:c,errors:r,data:a}}return{success:!0,data:a}})})(),(()=>{let j=(e,t=!0)=>e.type==="plan/mode"&&typeof e.
seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991&&typeof e.data=="objec\
t"&&e.data!==null&&S(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&E(e,N),S=(e,t=!0)=>typeof e.active=="boolean"&&Object.keys(e).length===1,x=(e,t,r=!0)=>[e.type==="plan/mode"||o(r,{path:t+".ty\
pe",expected:'"plan/mode"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+
".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+".time",expected:"number & Rule2",
value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV0PlanMode",value:e.data}))&&b(e.data,t+".data",
r)||o(r,{path:t+".data",expected:"DshV0PlanMode",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===
4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The pr\
operty \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.active=="boolean"||o(r,{path:t+".active",expected:"boolean",value:e.active}),Object.keys(e).length===1||r===!1||Object.keys(e).map(s=>{if(["acti\
ve"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the\
 property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part33",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part33",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{success:t,errors:d,data:e}}return{success:!0,data:e}})})(),
(()=>{let j=(e,t=!0)=>e.type==="feedback/record"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&S(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&E(e,N),S=(e,t=!0)=>typeof e.text=="string"&&Object.keys(e).length===1,x=(e,t,r=!0)=>[
e.type==="feedback/record"||o(r,{path:t+".type",expected:'"feedback/record"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"\
number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(
r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV0\
Feedback",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV0Feedback",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | undefin\
ed)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),
expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.text=="string"||o(r,{path:t+".text",expected:"string",value:e.text}),Object.keys(e).length===1||r===!1||Object.keys(e).map(s=>{if(["text"].some(
c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property \
next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part34",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part34",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{success:t,errors:d,data:e}}return{success:!0,data:e}})})(),
(()=>{let j=(e,t=!0)=>e.type==="hook/invoked"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&S(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&E(e,N),S=(e,t=!0)=>typeof e.turn=="number"&&Number.isInteger(e.turn)&&e.turn>=1&&
e.turn<=9007199254740991&&typeof e.point=="string"&&(e.dialect==="claude-code"||e.dialect==="codex")&&typeof e.handlerId=="string"&&(e.matcher===void 0||typeof e.matcher=="string")&&E(e,je),x=(e,t,r=!0)=>[
e.type==="hook/invoked"||o(r,{path:t+".type",expected:'"hook/invoked"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"\
number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(
r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV0\
HookInvoked",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV0HookInvoked",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | u\
ndefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+
k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.turn=="number"&&(Number.isInteger(e.turn)&&e.turn>=1&&e.turn<=9007199254740991||o(r,{path:t+".turn",expected:"number & Rule6",value:e.turn}))||o(
r,{path:t+".turn",expected:"(number & Rule6)",value:e.turn}),typeof e.point=="string"||o(r,{path:t+".point",expected:"string",value:e.point}),e.dialect==="claude-code"||e.dialect==="codex"||o(r,{path:t+
".dialect",expected:'("claude-code" | "codex")',value:e.dialect}),typeof e.handlerId=="string"||o(r,{path:t+".handlerId",expected:"string",value:e.handlerId}),e.matcher===void 0||typeof e.matcher=="st\
ring"||o(r,{path:t+".matcher",expected:"(string | undefined)",value:e.matcher}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["turn","point","dialect","handlerId","matcher"].some(c=>s===
c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next ti\
me."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part35",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part35",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{success:t,errors:d,data:e}}return{success:!0,data:e}})})(),
(()=>{let j=(e,t=!0)=>e.type==="hook/result"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&S(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&E(e,N),S=(e,t=!0)=>typeof e.turn=="number"&&Number.isInteger(e.turn)&&e.turn>=1&&
e.turn<=9007199254740991&&typeof e.point=="string"&&typeof e.handlerId=="string"&&typeof e.decision=="string"&&typeof e.durationMs=="number"&&Number.isFinite(e.durationMs)&&e.durationMs>=0&&(e.exitCode===
void 0||typeof e.exitCode=="number"&&Number.isInteger(e.exitCode)&&e.exitCode>=-9007199254740991&&e.exitCode<=9007199254740991)&&(e.stderrSummary===void 0||typeof e.stderrSummary=="string")&&E(e,xe),x=(e,t,r=!0)=>[
e.type==="hook/result"||o(r,{path:t+".type",expected:'"hook/result"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"nu\
mber & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(r,
{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV0Ho\
okResult",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV0HookResult",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | undef\
ined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),
expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.turn=="number"&&(Number.isInteger(e.turn)&&e.turn>=1&&e.turn<=9007199254740991||o(r,{path:t+".turn",expected:"number & Rule6",value:e.turn}))||o(
r,{path:t+".turn",expected:"(number & Rule6)",value:e.turn}),typeof e.point=="string"||o(r,{path:t+".point",expected:"string",value:e.point}),typeof e.handlerId=="string"||o(r,{path:t+".handlerId",expected:"\
string",value:e.handlerId}),typeof e.decision=="string"||o(r,{path:t+".decision",expected:"string",value:e.decision}),typeof e.durationMs=="number"&&(Number.isFinite(e.durationMs)&&e.durationMs>=0||o(
r,{path:t+".durationMs",expected:"number & Rule11",value:e.durationMs}))||o(r,{path:t+".durationMs",expected:"(number & Rule11)",value:e.durationMs}),e.exitCode===void 0||typeof e.exitCode=="number"&&
(Number.isInteger(e.exitCode)&&e.exitCode>=-9007199254740991&&e.exitCode<=9007199254740991||o(r,{path:t+".exitCode",expected:"number & Rule2",value:e.exitCode}))||o(r,{path:t+".exitCode",expected:"((n\
umber & Rule2) | undefined)",value:e.exitCode}),e.stderrSummary===void 0||typeof e.stderrSummary=="string"||o(r,{path:t+".stderrSummary",expected:"(string | undefined)",value:e.stderrSummary}),Object.
keys(e).length===5||r===!1||Object.keys(e).map(s=>{if(["turn","point","handlerId","decision","durationMs","exitCode","stderrSummary"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+
k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part36",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part36",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{success:t,errors:d,data:e}}return{success:!0,data:e}})})(),
(()=>{let j=(e,t=!0)=>e.type==="goal/change"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&S(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&E(e,N),S=(e,t=!0)=>typeof e.operation=="string"&&!1,x=(e,t,r=!0)=>[e.type==="go\
al/change"||o(r,{path:t+".type",expected:'"goal/change"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number & Rule1",
value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+".time",
expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV0GoalChange",value:e.
data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV0GoalChange",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),
Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,
description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.operation=="string"&&o(r,{path:t+".operation",expected:"string & Rule12",value:e.operation})||o(r,{path:t+".operation",expected:"(string & Rule1\
2)",value:e.operation}),r===!1||Object.keys(e).map(s=>(["operation"].some(c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(
e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union0Part37",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part37",value:r}))(e,"$input",!0);let t=d.
length===0;return t?{success:t,data:e}:{success:t,errors:d,data:e}}return{success:!0,data:e}})})(),(()=>{let j=(e,t=!0)=>e.type==="schedule/change"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.
seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&S(e.data,t)&&(e.ignorable===
void 0||e.ignorable===!0)&&E(e,N),S=(e,t=!0)=>typeof e.operation=="string"&&!1,x=(e,t,r=!0)=>[e.type==="schedule/change"||o(r,{path:t+".type",expected:'"schedule/change"',value:e.type}),typeof e.seq==
"number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.
time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & R\
ule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV0ScheduleChange",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV0ScheduleCha\
nge",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["ty\
pe","seq","time","data","ignorable"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the obje\
ct type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.operation=="string"&&o(r,{path:t+".operation",expected:"string & Rule13",value:e.operation})||o(r,{path:t+".operation",expected:"(string & Rule1\
3)",value:e.operation}),r===!1||Object.keys(e).map(s=>(["operation"].some(c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(
e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union0Part38",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part38",value:r}))(e,"$input",!0);let t=d.
length===0;return t?{success:t,data:e}:{success:t,errors:d,data:e}}return{success:!0,data:e}})})(),(()=>{let j=(e,t=!0)=>e.type==="tool-workflow/run-start"&&typeof e.seq=="number"&&Number.isInteger(e.
seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&S(e.data,t)&&(e.
ignorable===void 0||e.ignorable===!0)&&E(e,N),S=(e,t=!0)=>typeof e.runId=="string"&&typeof e.name=="string"&&Object.keys(e).length===2,x=(e,t,r=!0)=>[e.type==="tool-workflow/run-start"||o(r,{path:t+".\
type",expected:'"tool-workflow/run-start"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||
o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+".time",expected:"numb\
er & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV0WorkflowStart",value:e.data}))&&
b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV0WorkflowStart",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),
Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,
description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.runId=="string"||o(r,{path:t+".runId",expected:"string",value:e.runId}),typeof e.name=="string"||o(r,{path:t+".name",expected:"string",value:e.name}),
Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["runId","name"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The pr\
operty \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part39",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part39",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{success:t,errors:d,data:e}}return{success:!0,data:e}})})(),
(()=>{let j=(e,t=!0)=>e.type==="tool-workflow/agent-start"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=
-9007199254740991&&e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&S(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&E(e,N),S=(e,t=!0)=>typeof e.runId=="string"&&typeof e.seq=="\
number"&&Number.isInteger(e.seq)&&e.seq>=1&&e.seq<=9007199254740991&&typeof e.label=="string"&&typeof e.childId=="string"&&(e.phase===void 0||typeof e.phase=="string")&&E(e,Se),x=(e,t,r=!0)=>[e.type===
"tool-workflow/agent-start"||o(r,{path:t+".type",expected:'"tool-workflow/agent-start"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+
".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||
o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"Dsh\
V0WorkflowAgentStart",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV0WorkflowAgentStart",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"\
(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(
r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.runId=="string"||o(r,{path:t+".runId",expected:"string",value:e.runId}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=1&&e.seq<=9007199254740991||
o(r,{path:t+".seq",expected:"number & Rule6",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule6)",value:e.seq}),typeof e.label=="string"||o(r,{path:t+".label",expected:"string",value:e.label}),
typeof e.childId=="string"||o(r,{path:t+".childId",expected:"string",value:e.childId}),e.phase===void 0||typeof e.phase=="string"||o(r,{path:t+".phase",expected:"(string | undefined)",value:e.phase}),
Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["runId","seq","label","childId","phase"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,
description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part40",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part40",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{success:t,errors:d,data:e}}return{success:!0,data:e}})})(),
(()=>{let j=(e,t=!0)=>e.type==="tool-workflow/agent-end"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=
-9007199254740991&&e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&S(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&E(e,N),S=(e,t=!0)=>typeof e.runId=="string"&&typeof e.seq=="\
number"&&Number.isInteger(e.seq)&&e.seq>=1&&e.seq<=9007199254740991&&(e.outcome==="cancelled"||e.outcome==="completed"||e.outcome==="failed")&&Object.keys(e).length===3,x=(e,t,r=!0)=>[e.type==="tool-w\
orkflow/agent-end"||o(r,{path:t+".type",expected:'"tool-workflow/agent-end"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"\
number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(
r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV0\
WorkflowAgentEnd",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV0WorkflowAgentEnd",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"\
(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(
r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.runId=="string"||o(r,{path:t+".runId",expected:"string",value:e.runId}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=1&&e.seq<=9007199254740991||
o(r,{path:t+".seq",expected:"number & Rule6",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule6)",value:e.seq}),e.outcome==="cancelled"||e.outcome==="completed"||e.outcome==="failed"||o(r,{path:t+
".outcome",expected:'("cancelled" | "completed" | "failed")',value:e.outcome}),Object.keys(e).length===3||r===!1||Object.keys(e).map(s=>{if(["runId","seq","outcome"].some(c=>s===c))return!0;let a=e[s];
return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part41",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part41",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{success:t,errors:d,data:e}}return{success:!0,data:e}})})(),
(()=>{let j=(e,t=!0)=>e.type==="tool-workflow/run-end"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&S(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&E(e,N),S=(e,t=!0)=>typeof e.runId=="string"&&(e.stopReason==="cancelled"||e.stopReason===
"completed"||e.stopReason==="error")&&Object.keys(e).length===2,x=(e,t,r=!0)=>[e.type==="tool-workflow/run-end"||o(r,{path:t+".type",expected:'"tool-workflow/run-end"',value:e.type}),typeof e.seq=="nu\
mber"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time==
"number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",
value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV0WorkflowEnd",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV0WorkflowEnd",value:e.
data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","ti\
me","data","ignorable"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"",
"Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.runId=="string"||o(r,{path:t+".runId",expected:"string",value:e.runId}),e.stopReason==="cancelled"||e.stopReason==="completed"||e.stopReason==="\
error"||o(r,{path:t+".stopReason",expected:'("cancelled" | "completed" | "error")',value:e.stopReason}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["runId","stopReason"].some(c=>s===
c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next ti\
me."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part42",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part42",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{success:t,errors:d,data:e}}return{success:!0,data:e}})})(),
(()=>{let j=(l,v=!0)=>l.type==="web/deepseek-search-llm-request"&&typeof l.seq=="number"&&Number.isInteger(l.seq)&&l.seq>=0&&l.seq<=9007199254740991&&typeof l.time=="number"&&Number.isInteger(l.time)&&
l.time>=-9007199254740991&&l.time<=9007199254740991&&typeof l.data=="object"&&l.data!==null&&S(l.data,v)&&(l.ignorable===void 0||l.ignorable===!0)&&E(l,N),S=(l,v=!0)=>typeof l.endpoint=="string"&&typeof l.
apiVersion=="string"&&typeof l.body=="object"&&l.body!==null&&x(l.body,v)&&Object.keys(l).length===3,x=(l,v=!0)=>typeof l.model=="string"&&typeof l.max_tokens=="number"&&Number.isInteger(l.max_tokens)&&
l.max_tokens>=1&&l.max_tokens<=9007199254740991&&Array.isArray(l.messages)&&l.messages.length>=1&&l.messages.length<=1&&l.messages.every((u,h)=>typeof u=="object"&&u!==null&&b(u,v))&&Array.isArray(l.tools)&&
l.tools.length>=1&&l.tools.length<=1&&l.tools.every((u,h)=>typeof u=="object"&&u!==null&&d(u,v))&&Object.keys(l).length===4,b=(l,v=!0)=>l.role==="user"&&Array.isArray(l.content)&&l.content.length>=1&&
l.content.length<=1&&l.content.every((u,h)=>typeof u=="object"&&u!==null&&y(u,v))&&Object.keys(l).length===2,y=(l,v=!0)=>l.type==="text"&&typeof l.text=="string"&&Object.keys(l).length===2,d=(l,v=!0)=>l.
type==="web_search_20250305"&&l.name==="web_search"&&typeof l.max_uses=="number"&&Number.isInteger(l.max_uses)&&l.max_uses>=1&&l.max_uses<=9007199254740991&&Object.keys(l).length===3,o=(l,v,u=!0)=>[l.
type==="web/deepseek-search-llm-request"||m(u,{path:v+".type",expected:'"web/deepseek-search-llm-request"',value:l.type}),typeof l.seq=="number"&&(Number.isInteger(l.seq)&&l.seq>=0&&l.seq<=9007199254740991||
m(u,{path:v+".seq",expected:"number & Rule1",value:l.seq}))||m(u,{path:v+".seq",expected:"(number & Rule1)",value:l.seq}),typeof l.time=="number"&&(Number.isInteger(l.time)&&l.time>=-9007199254740991&&
l.time<=9007199254740991||m(u,{path:v+".time",expected:"number & Rule2",value:l.time}))||m(u,{path:v+".time",expected:"(number & Rule2)",value:l.time}),(typeof l.data=="object"&&l.data!==null||m(u,{path:v+
".data",expected:"DshV0SearchRequest",value:l.data}))&&e(l.data,v+".data",u)||m(u,{path:v+".data",expected:"DshV0SearchRequest",value:l.data}),l.ignorable===void 0||l.ignorable===!0||m(u,{path:v+".ign\
orable",expected:"(true | undefined)",value:l.ignorable}),Object.keys(l).length===4||u===!1||Object.keys(l).map(h=>{if(["type","seq","time","data","ignorable"].some(i=>h===i))return!0;let f=l[h];return f===
void 0?!0:m(u,{path:v+k(h),expected:"undefined",value:f,description:[`The property \`${h}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(h=>h)].every(h=>h),e=(l,v,u=!0)=>[typeof l.endpoint=="string"||m(u,{path:v+".endpoint",expected:"string",value:l.endpoint}),typeof l.apiVersion=="string"||m(u,{path:v+".apiVersion",expected:"\
string",value:l.apiVersion}),(typeof l.body=="object"&&l.body!==null||m(u,{path:v+".body",expected:"__type",value:l.body}))&&t(l.body,v+".body",u)||m(u,{path:v+".body",expected:"__type",value:l.body}),
Object.keys(l).length===3||u===!1||Object.keys(l).map(h=>{if(["endpoint","apiVersion","body"].some(i=>h===i))return!0;let f=l[h];return f===void 0?!0:m(u,{path:v+k(h),expected:"undefined",value:f,description:[
`The property \`${h}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(h=>h)].every(h=>h),t=(l,v,u=!0)=>[typeof l.model=="string"||m(u,{path:v+".model",expected:"string",value:l.model}),typeof l.max_tokens=="number"&&(Number.isInteger(l.max_tokens)&&l.max_tokens>=
1&&l.max_tokens<=9007199254740991||m(u,{path:v+".max_tokens",expected:"number & Rule6",value:l.max_tokens}))||m(u,{path:v+".max_tokens",expected:"(number & Rule6)",value:l.max_tokens}),(Array.isArray(
l.messages)||m(u,{path:v+".messages",expected:"(Array<__type> & Rule14)",value:l.messages}))&&(l.messages.length>=1&&l.messages.length<=1||m(u,{path:v+".messages",expected:"Array<> & Rule14",value:l.messages}))&&
l.messages.map((h,f)=>(typeof h=="object"&&h!==null||m(u,{path:v+".messages["+f+"]",expected:"__type.o2",value:h}))&&r(h,v+".messages["+f+"]",u)||m(u,{path:v+".messages["+f+"]",expected:"__type.o2",value:h})).
every(h=>h)||m(u,{path:v+".messages",expected:"(Array<__type> & Rule14)",value:l.messages}),(Array.isArray(l.tools)||m(u,{path:v+".tools",expected:"(Array<__type>.o1 & Rule14)",value:l.tools}))&&(l.tools.
length>=1&&l.tools.length<=1||m(u,{path:v+".tools",expected:"Array<> & Rule14",value:l.tools}))&&l.tools.map((h,f)=>(typeof h=="object"&&h!==null||m(u,{path:v+".tools["+f+"]",expected:"__type.o4",value:h}))&&
a(h,v+".tools["+f+"]",u)||m(u,{path:v+".tools["+f+"]",expected:"__type.o4",value:h})).every(h=>h)||m(u,{path:v+".tools",expected:"(Array<__type>.o1 & Rule14)",value:l.tools}),Object.keys(l).length===4||
u===!1||Object.keys(l).map(h=>{if(["model","max_tokens","messages","tools"].some(i=>h===i))return!0;let f=l[h];return f===void 0?!0:m(u,{path:v+k(h),expected:"undefined",value:f,description:[`The prop\
erty \`${h}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(h=>h)].every(h=>h),r=(l,v,u=!0)=>[l.role==="user"||m(u,{path:v+".role",expected:'"user"',value:l.role}),(Array.isArray(l.content)||m(u,{path:v+".content",expected:"(Array<DshV0TextBlock> \
& Rule14)",value:l.content}))&&(l.content.length>=1&&l.content.length<=1||m(u,{path:v+".content",expected:"Array<> & Rule14",value:l.content}))&&l.content.map((h,f)=>(typeof h=="object"&&h!==null||m(u,
{path:v+".content["+f+"]",expected:"DshV0TextBlock",value:h}))&&s(h,v+".content["+f+"]",u)||m(u,{path:v+".content["+f+"]",expected:"DshV0TextBlock",value:h})).every(h=>h)||m(u,{path:v+".content",expected:"\
(Array<DshV0TextBlock> & Rule14)",value:l.content}),Object.keys(l).length===2||u===!1||Object.keys(l).map(h=>{if(["role","content"].some(i=>h===i))return!0;let f=l[h];return f===void 0?!0:m(u,{path:v+
k(h),expected:"undefined",value:f,description:[`The property \`${h}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(h=>h)].every(h=>h),s=(l,v,u=!0)=>[l.type==="text"||m(u,{path:v+".type",expected:'"text"',value:l.type}),typeof l.text=="string"||m(u,{path:v+".text",expected:"string",value:l.text}),Object.
keys(l).length===2||u===!1||Object.keys(l).map(h=>{if(["type","text"].some(i=>h===i))return!0;let f=l[h];return f===void 0?!0:m(u,{path:v+k(h),expected:"undefined",value:f,description:[`The property \`${h}\
\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(h=>h)].every(h=>h),a=(l,v,u=!0)=>[l.type==="web_search_20250305"||m(u,{path:v+".type",expected:'"web_search_20250305"',value:l.type}),l.name==="web_search"||m(u,{path:v+".name",expected:'\
"web_search"',value:l.name}),typeof l.max_uses=="number"&&(Number.isInteger(l.max_uses)&&l.max_uses>=1&&l.max_uses<=9007199254740991||m(u,{path:v+".max_uses",expected:"number & Rule6",value:l.max_uses}))||
m(u,{path:v+".max_uses",expected:"(number & Rule6)",value:l.max_uses}),Object.keys(l).length===3||u===!1||Object.keys(l).map(h=>{if(["type","name","max_uses"].some(i=>h===i))return!0;let f=l[h];return f===
void 0?!0:m(u,{path:v+k(h),expected:"undefined",value:f,description:[`The property \`${h}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(h=>h)].every(h=>h),c=(l,v=!0)=>typeof l=="object"&&l!==null&&j(l,!0),n,m;return O(l=>{if(c(l)===!1){n=[],m=T(n),((u,h,f=!0)=>(typeof u=="object"&&u!==null||m(!0,{path:h+"",expected:"Union\
0Part43",value:u}))&&o(u,h+"",!0)||m(!0,{path:h+"",expected:"Union0Part43",value:u}))(l,"$input",!0);let v=n.length===0;return v?{success:v,data:l}:{success:v,errors:n,data:l}}return{success:!0,data:l}})})(),
(()=>{let j=(r,s=!0)=>r.type==="team/member"&&typeof r.seq=="number"&&Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991&&typeof r.time=="number"&&Number.isInteger(r.time)&&r.time>=-9007199254740991&&
r.time<=9007199254740991&&typeof r.data=="object"&&r.data!==null&&S(r.data,s)&&(r.ignorable===void 0||r.ignorable===!0)&&E(r,N),S=(r,s=!0)=>r.version===1&&typeof r.teamId=="string"&&typeof r.member=="\
object"&&r.member!==null&&x(r.member,s)&&Object.keys(r).length===3,x=(r,s=!0)=>typeof r.id=="string"&&typeof r.name=="string"&&typeof r.description=="string"&&typeof r.provider=="string"&&(r.context===
"fork"||r.context==="fresh")&&(r.phase==="active"||r.phase==="failed"||r.phase==="provisioning")&&(r.error===void 0||typeof r.error=="string")&&E(r,Re),b=(r,s,a=!0)=>[r.type==="team/member"||t(a,{path:s+
".type",expected:'"team/member"',value:r.type}),typeof r.seq=="number"&&(Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991||t(a,{path:s+".seq",expected:"number & Rule1",value:r.seq}))||t(a,{path:s+
".seq",expected:"(number & Rule1)",value:r.seq}),typeof r.time=="number"&&(Number.isInteger(r.time)&&r.time>=-9007199254740991&&r.time<=9007199254740991||t(a,{path:s+".time",expected:"number & Rule2",
value:r.time}))||t(a,{path:s+".time",expected:"(number & Rule2)",value:r.time}),(typeof r.data=="object"&&r.data!==null||t(a,{path:s+".data",expected:"DshV0TeamMember",value:r.data}))&&y(r.data,s+".da\
ta",a)||t(a,{path:s+".data",expected:"DshV0TeamMember",value:r.data}),r.ignorable===void 0||r.ignorable===!0||t(a,{path:s+".ignorable",expected:"(true | undefined)",value:r.ignorable}),Object.keys(r).
length===4||a===!1||Object.keys(r).map(c=>{if(["type","seq","time","data","ignorable"].some(m=>c===m))return!0;let n=r[c];return n===void 0?!0:t(a,{path:s+k(c),expected:"undefined",value:n,description:[
`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),y=(r,s,a=!0)=>[r.version===1||t(a,{path:s+".version",expected:"1",value:r.version}),typeof r.teamId=="string"||t(a,{path:s+".teamId",expected:"string",value:r.teamId}),
(typeof r.member=="object"&&r.member!==null||t(a,{path:s+".member",expected:"DshV0Teammate",value:r.member}))&&d(r.member,s+".member",a)||t(a,{path:s+".member",expected:"DshV0Teammate",value:r.member}),
Object.keys(r).length===3||a===!1||Object.keys(r).map(c=>{if(["version","teamId","member"].some(m=>c===m))return!0;let n=r[c];return n===void 0?!0:t(a,{path:s+k(c),expected:"undefined",value:n,description:[
`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),d=(r,s,a=!0)=>[typeof r.id=="string"||t(a,{path:s+".id",expected:"string",value:r.id}),typeof r.name=="string"||t(a,{path:s+".name",expected:"string",value:r.name}),typeof r.
description=="string"||t(a,{path:s+".description",expected:"string",value:r.description}),typeof r.provider=="string"||t(a,{path:s+".provider",expected:"string",value:r.provider}),r.context==="fork"||
r.context==="fresh"||t(a,{path:s+".context",expected:'("fork" | "fresh")',value:r.context}),r.phase==="active"||r.phase==="failed"||r.phase==="provisioning"||t(a,{path:s+".phase",expected:'("active" |\
 "failed" | "provisioning")',value:r.phase}),r.error===void 0||typeof r.error=="string"||t(a,{path:s+".error",expected:"(string | undefined)",value:r.error}),Object.keys(r).length===6||a===!1||Object.
keys(r).map(c=>{if(["id","name","description","provider","context","phase","error"].some(m=>c===m))return!0;let n=r[c];return n===void 0?!0:t(a,{path:s+k(c),expected:"undefined",value:n,description:[`\
The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),o=(r,s=!0)=>typeof r=="object"&&r!==null&&j(r,!0),e,t;return O(r=>{if(o(r)===!1){e=[],t=T(e),((a,c,n=!0)=>(typeof a=="object"&&a!==null||t(!0,{path:c+"",expected:"Union\
0Part44",value:a}))&&b(a,c+"",!0)||t(!0,{path:c+"",expected:"Union0Part44",value:a}))(r,"$input",!0);let s=e.length===0;return s?{success:s,data:r}:{success:s,errors:e,data:r}}return{success:!0,data:r}})})(),
(()=>{let j=(r,s=!0)=>r.type==="team/task"&&typeof r.seq=="number"&&Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991&&typeof r.time=="number"&&Number.isInteger(r.time)&&r.time>=-9007199254740991&&
r.time<=9007199254740991&&typeof r.data=="object"&&r.data!==null&&S(r.data,s)&&(r.ignorable===void 0||r.ignorable===!0)&&E(r,N),S=(r,s=!0)=>r.version===1&&typeof r.teamId=="string"&&typeof r.task=="ob\
ject"&&r.task!==null&&x(r.task,s)&&Object.keys(r).length===3,x=(r,s=!0)=>typeof r.id=="string"&&typeof r.revision=="number"&&Number.isInteger(r.revision)&&r.revision>=1&&r.revision<=9007199254740991&&
typeof r.subject=="string"&&typeof r.description=="string"&&(r.status==="completed"||r.status==="deleted"||r.status==="in_progress"||r.status==="pending")&&Array.isArray(r.blockedBy)&&r.blockedBy.every(
(a,c)=>typeof a=="string"&&q(a,1))&&Array.isArray(r.writeScopes)&&r.writeScopes.every((a,c)=>typeof a=="string")&&(r.ownerId===void 0||typeof r.ownerId=="string")&&E(r,ke),b=(r,s,a=!0)=>[r.type==="tea\
m/task"||t(a,{path:s+".type",expected:'"team/task"',value:r.type}),typeof r.seq=="number"&&(Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991||t(a,{path:s+".seq",expected:"number & Rule1",value:r.
seq}))||t(a,{path:s+".seq",expected:"(number & Rule1)",value:r.seq}),typeof r.time=="number"&&(Number.isInteger(r.time)&&r.time>=-9007199254740991&&r.time<=9007199254740991||t(a,{path:s+".time",expected:"\
number & Rule2",value:r.time}))||t(a,{path:s+".time",expected:"(number & Rule2)",value:r.time}),(typeof r.data=="object"&&r.data!==null||t(a,{path:s+".data",expected:"DshV0TeamTask",value:r.data}))&&y(
r.data,s+".data",a)||t(a,{path:s+".data",expected:"DshV0TeamTask",value:r.data}),r.ignorable===void 0||r.ignorable===!0||t(a,{path:s+".ignorable",expected:"(true | undefined)",value:r.ignorable}),Object.
keys(r).length===4||a===!1||Object.keys(r).map(c=>{if(["type","seq","time","data","ignorable"].some(m=>c===m))return!0;let n=r[c];return n===void 0?!0:t(a,{path:s+k(c),expected:"undefined",value:n,description:[
`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),y=(r,s,a=!0)=>[r.version===1||t(a,{path:s+".version",expected:"1",value:r.version}),typeof r.teamId=="string"||t(a,{path:s+".teamId",expected:"string",value:r.teamId}),
(typeof r.task=="object"&&r.task!==null||t(a,{path:s+".task",expected:"DshV0Task",value:r.task}))&&d(r.task,s+".task",a)||t(a,{path:s+".task",expected:"DshV0Task",value:r.task}),Object.keys(r).length===
3||a===!1||Object.keys(r).map(c=>{if(["version","teamId","task"].some(m=>c===m))return!0;let n=r[c];return n===void 0?!0:t(a,{path:s+k(c),expected:"undefined",value:n,description:[`The property \`${c}\
\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),d=(r,s,a=!0)=>[typeof r.id=="string"||t(a,{path:s+".id",expected:"string",value:r.id}),typeof r.revision=="number"&&(Number.isInteger(r.revision)&&r.revision>=1&&r.revision<=
9007199254740991||t(a,{path:s+".revision",expected:"number & Rule6",value:r.revision}))||t(a,{path:s+".revision",expected:"(number & Rule6)",value:r.revision}),typeof r.subject=="string"||t(a,{path:s+
".subject",expected:"string",value:r.subject}),typeof r.description=="string"||t(a,{path:s+".description",expected:"string",value:r.description}),r.status==="completed"||r.status==="deleted"||r.status===
"in_progress"||r.status==="pending"||t(a,{path:s+".status",expected:'("completed" | "deleted" | "in_progress" | "pending")',value:r.status}),(Array.isArray(r.blockedBy)||t(a,{path:s+".blockedBy",expected:"\
Array<string & Rule5>",value:r.blockedBy}))&&r.blockedBy.map((c,n)=>typeof c=="string"&&(q(c,1)||t(a,{path:s+".blockedBy["+n+"]",expected:"string & Rule5",value:c}))||t(a,{path:s+".blockedBy["+n+"]",expected:"\
(string & Rule5)",value:c})).every(c=>c)||t(a,{path:s+".blockedBy",expected:"Array<string & Rule5>",value:r.blockedBy}),(Array.isArray(r.writeScopes)||t(a,{path:s+".writeScopes",expected:"Array<string\
>",value:r.writeScopes}))&&r.writeScopes.map((c,n)=>typeof c=="string"||t(a,{path:s+".writeScopes["+n+"]",expected:"string",value:c})).every(c=>c)||t(a,{path:s+".writeScopes",expected:"Array<string>",
value:r.writeScopes}),r.ownerId===void 0||typeof r.ownerId=="string"||t(a,{path:s+".ownerId",expected:"(string | undefined)",value:r.ownerId}),Object.keys(r).length===7||a===!1||Object.keys(r).map(c=>{
if(["id","revision","subject","description","status","blockedBy","writeScopes","ownerId"].some(m=>c===m))return!0;let n=r[c];return n===void 0?!0:t(a,{path:s+k(c),expected:"undefined",value:n,description:[
`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),o=(r,s=!0)=>typeof r=="object"&&r!==null&&j(r,!0),e,t;return O(r=>{if(o(r)===!1){e=[],t=T(e),((a,c,n=!0)=>(typeof a=="object"&&a!==null||t(!0,{path:c+"",expected:"Union\
0Part45",value:a}))&&b(a,c+"",!0)||t(!0,{path:c+"",expected:"Union0Part45",value:a}))(r,"$input",!0);let s=e.length===0;return s?{success:s,data:r}:{success:s,errors:e,data:r}}return{success:!0,data:r}})})(),
(()=>{let j=(a,c=!0)=>a.type==="team/message/queued"&&typeof a.seq=="number"&&Number.isInteger(a.seq)&&a.seq>=0&&a.seq<=9007199254740991&&typeof a.time=="number"&&Number.isInteger(a.time)&&a.time>=-9007199254740991&&
a.time<=9007199254740991&&typeof a.data=="object"&&a.data!==null&&S(a.data,c)&&(a.ignorable===void 0||a.ignorable===!0)&&E(a,N),S=(a,c=!0)=>a.version===1&&typeof a.teamId=="string"&&typeof a.message==
"object"&&a.message!==null&&x(a.message,c)&&Object.keys(a).length===3,x=(a,c=!0)=>typeof a.id=="string"&&typeof a.senderId=="string"&&typeof a.senderName=="string"&&typeof a.targetId=="string"&&Array.
isArray(a.content)&&a.content.every((n,m)=>typeof n=="object"&&n!==null&&b(n,c))&&(a.delivery==="quiet"||a.delivery==="wakeup")&&Object.keys(a).length===6,b=(a,c=!0)=>typeof a.type=="string"&&!1,y=(a,c,n=!0)=>[
a.type==="team/message/queued"||s(n,{path:c+".type",expected:'"team/message/queued"',value:a.type}),typeof a.seq=="number"&&(Number.isInteger(a.seq)&&a.seq>=0&&a.seq<=9007199254740991||s(n,{path:c+".s\
eq",expected:"number & Rule1",value:a.seq}))||s(n,{path:c+".seq",expected:"(number & Rule1)",value:a.seq}),typeof a.time=="number"&&(Number.isInteger(a.time)&&a.time>=-9007199254740991&&a.time<=9007199254740991||
s(n,{path:c+".time",expected:"number & Rule2",value:a.time}))||s(n,{path:c+".time",expected:"(number & Rule2)",value:a.time}),(typeof a.data=="object"&&a.data!==null||s(n,{path:c+".data",expected:"Dsh\
V0TeamMessageQueued",value:a.data}))&&d(a.data,c+".data",n)||s(n,{path:c+".data",expected:"DshV0TeamMessageQueued",value:a.data}),a.ignorable===void 0||a.ignorable===!0||s(n,{path:c+".ignorable",expected:"\
(true | undefined)",value:a.ignorable}),Object.keys(a).length===4||n===!1||Object.keys(a).map(m=>{if(["type","seq","time","data","ignorable"].some(v=>m===v))return!0;let l=a[m];return l===void 0?!0:s(
n,{path:c+k(m),expected:"undefined",value:l,description:[`The property \`${m}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(m=>m)].every(m=>m),d=(a,c,n=!0)=>[a.version===1||s(n,{path:c+".version",expected:"1",value:a.version}),typeof a.teamId=="string"||s(n,{path:c+".teamId",expected:"string",value:a.teamId}),
(typeof a.message=="object"&&a.message!==null||s(n,{path:c+".message",expected:"__type",value:a.message}))&&o(a.message,c+".message",n)||s(n,{path:c+".message",expected:"__type",value:a.message}),Object.
keys(a).length===3||n===!1||Object.keys(a).map(m=>{if(["version","teamId","message"].some(v=>m===v))return!0;let l=a[m];return l===void 0?!0:s(n,{path:c+k(m),expected:"undefined",value:l,description:[
`The property \`${m}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(m=>m)].every(m=>m),o=(a,c,n=!0)=>[typeof a.id=="string"||s(n,{path:c+".id",expected:"string",value:a.id}),typeof a.senderId=="string"||s(n,{path:c+".senderId",expected:"string",value:a.senderId}),
typeof a.senderName=="string"||s(n,{path:c+".senderName",expected:"string",value:a.senderName}),typeof a.targetId=="string"||s(n,{path:c+".targetId",expected:"string",value:a.targetId}),(Array.isArray(
a.content)||s(n,{path:c+".content",expected:"Array<DshV0Block>",value:a.content}))&&a.content.map((m,l)=>(typeof m=="object"&&m!==null||s(n,{path:c+".content["+l+"]",expected:"DshV0Block",value:m}))&&
e(m,c+".content["+l+"]",n)||s(n,{path:c+".content["+l+"]",expected:"DshV0Block",value:m})).every(m=>m)||s(n,{path:c+".content",expected:"Array<DshV0Block>",value:a.content}),a.delivery==="quiet"||a.delivery===
"wakeup"||s(n,{path:c+".delivery",expected:'("quiet" | "wakeup")',value:a.delivery}),Object.keys(a).length===6||n===!1||Object.keys(a).map(m=>{if(["id","senderId","senderName","targetId","content","de\
livery"].some(v=>m===v))return!0;let l=a[m];return l===void 0?!0:s(n,{path:c+k(m),expected:"undefined",value:l,description:[`The property \`${m}\` is not defined in the object type.`,"","Please remove\
 the property next time."].join(`
`)})}).every(m=>m)].every(m=>m),e=(a,c,n=!0)=>[typeof a.type=="string"&&s(n,{path:c+".type",expected:"string & Rule15",value:a.type})||s(n,{path:c+".type",expected:"(string & Rule15)",value:a.type}),n===
!1||Object.keys(a).map(m=>(["type"].some(v=>m===v)||a[m]===void 0,!0)).every(m=>m)].every(m=>m),t=(a,c=!0)=>typeof a=="object"&&a!==null&&j(a,!0),r,s;return O(a=>{if(t(a)===!1){r=[],s=T(r),((n,m,l=!0)=>(typeof n==
"object"&&n!==null||s(!0,{path:m+"",expected:"Union0Part46",value:n}))&&y(n,m+"",!0)||s(!0,{path:m+"",expected:"Union0Part46",value:n}))(a,"$input",!0);let c=r.length===0;return c?{success:c,data:a}:{
success:c,errors:r,data:a}}return{success:!0,data:a}})})(),(()=>{let j=(e,t=!0)=>e.type==="team/message/delivered"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&
typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&S(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&E(
e,N),S=(e,t=!0)=>e.version===1&&typeof e.teamId=="string"&&typeof e.messageId=="string"&&typeof e.targetId=="string"&&Object.keys(e).length===4,x=(e,t,r=!0)=>[e.type==="team/message/delivered"||o(r,{path:t+
".type",expected:'"team/message/delivered"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||
o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+".time",expected:"numb\
er & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV0TeamMessageDelivered",value:e.data}))&&
b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV0TeamMessageDelivered",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),
Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,
description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[e.version===1||o(r,{path:t+".version",expected:"1",value:e.version}),typeof e.teamId=="string"||o(r,{path:t+".teamId",expected:"string",value:e.teamId}),
typeof e.messageId=="string"||o(r,{path:t+".messageId",expected:"string",value:e.messageId}),typeof e.targetId=="string"||o(r,{path:t+".targetId",expected:"string",value:e.targetId}),Object.keys(e).length===
4||r===!1||Object.keys(e).map(s=>{if(["version","teamId","messageId","targetId"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The\
 property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part47",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part47",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{success:t,errors:d,data:e}}return{success:!0,data:e}})})()]},
Union1:{key:"compactionId",tags:[],exclusive:!1,arms:[(()=>{let j=(a,c=!0)=>typeof a.compactionId=="string"&&q(a.compactionId,1)&&typeof a.shadowedRange=="object"&&a.shadowedRange!==null&&S(a.shadowedRange,
c)&&Array.isArray(a.shadowedSeqs)&&a.shadowedSeqs.every((n,m)=>typeof n=="number"&&Number.isInteger(n)&&n>=0&&n<=9007199254740991)&&typeof a.shadowedTokenCount=="number"&&Number.isInteger(a.shadowedTokenCount)&&
a.shadowedTokenCount>=0&&a.shadowedTokenCount<=9007199254740991&&typeof a.provider=="string"&&q(a.provider,1)&&typeof a.model=="string"&&q(a.model,1)&&Array.isArray(a.summary)&&a.summary.every((n,m)=>typeof n==
"object"&&n!==null&&x(n,c))&&(a.sourceCommandId===void 0||typeof a.sourceCommandId=="string")&&(a.maxTokens===void 0||typeof a.maxTokens=="number"&&Number.isInteger(a.maxTokens)&&a.maxTokens>=1&&a.maxTokens<=
9007199254740991)&&(a.usage===void 0||typeof a.usage=="object"&&a.usage!==null&&b(a.usage,c))&&(a.rawOutput===void 0||Array.isArray(a.rawOutput)&&a.rawOutput.every((n,m)=>typeof n=="object"&&n!==null&&
x(n,c)))&&E(a,Ie),S=(a,c=!0)=>typeof a.start=="number"&&Number.isInteger(a.start)&&a.start>=0&&a.start<=9007199254740991&&typeof a.end=="number"&&Number.isInteger(a.end)&&a.end>=0&&a.end<=9007199254740991&&
Object.keys(a).length===2,x=(a,c=!0)=>typeof a.type=="string"&&!1,b=(a,c=!0)=>typeof a.inputTokens=="number"&&Number.isInteger(a.inputTokens)&&a.inputTokens>=0&&a.inputTokens<=9007199254740991&&typeof a.
outputTokens=="number"&&Number.isInteger(a.outputTokens)&&a.outputTokens>=0&&a.outputTokens<=9007199254740991&&(a.cacheReadTokens===void 0||typeof a.cacheReadTokens=="number"&&Number.isInteger(a.cacheReadTokens)&&
a.cacheReadTokens>=0&&a.cacheReadTokens<=9007199254740991)&&(a.cacheWriteTokens===void 0||typeof a.cacheWriteTokens=="number"&&Number.isInteger(a.cacheWriteTokens)&&a.cacheWriteTokens>=0&&a.cacheWriteTokens<=
9007199254740991)&&(a.reasoningTokens===void 0||typeof a.reasoningTokens=="number"&&Number.isInteger(a.reasoningTokens)&&a.reasoningTokens>=0&&a.reasoningTokens<=9007199254740991)&&E(a,V),y=(a,c,n=!0)=>[
typeof a.compactionId=="string"&&(q(a.compactionId,1)||s(n,{path:c+".compactionId",expected:"string & Rule5",value:a.compactionId}))||s(n,{path:c+".compactionId",expected:"(string & Rule5)",value:a.compactionId}),
(typeof a.shadowedRange=="object"&&a.shadowedRange!==null||s(n,{path:c+".shadowedRange",expected:"__type",value:a.shadowedRange}))&&d(a.shadowedRange,c+".shadowedRange",n)||s(n,{path:c+".shadowedRange",
expected:"__type",value:a.shadowedRange}),(Array.isArray(a.shadowedSeqs)||s(n,{path:c+".shadowedSeqs",expected:"Array<number & Rule1>",value:a.shadowedSeqs}))&&a.shadowedSeqs.map((m,l)=>typeof m=="num\
ber"&&(Number.isInteger(m)&&m>=0&&m<=9007199254740991||s(n,{path:c+".shadowedSeqs["+l+"]",expected:"number & Rule1",value:m}))||s(n,{path:c+".shadowedSeqs["+l+"]",expected:"(number & Rule1)",value:m})).
every(m=>m)||s(n,{path:c+".shadowedSeqs",expected:"Array<number & Rule1>",value:a.shadowedSeqs}),typeof a.shadowedTokenCount=="number"&&(Number.isInteger(a.shadowedTokenCount)&&a.shadowedTokenCount>=0&&
a.shadowedTokenCount<=9007199254740991||s(n,{path:c+".shadowedTokenCount",expected:"number & Rule1",value:a.shadowedTokenCount}))||s(n,{path:c+".shadowedTokenCount",expected:"(number & Rule1)",value:a.
shadowedTokenCount}),typeof a.provider=="string"&&(q(a.provider,1)||s(n,{path:c+".provider",expected:"string & Rule5",value:a.provider}))||s(n,{path:c+".provider",expected:"(string & Rule5)",value:a.provider}),
typeof a.model=="string"&&(q(a.model,1)||s(n,{path:c+".model",expected:"string & Rule5",value:a.model}))||s(n,{path:c+".model",expected:"(string & Rule5)",value:a.model}),(Array.isArray(a.summary)||s(
n,{path:c+".summary",expected:"Array<DshV0Block>",value:a.summary}))&&a.summary.map((m,l)=>(typeof m=="object"&&m!==null||s(n,{path:c+".summary["+l+"]",expected:"DshV0Block",value:m}))&&o(m,c+".summar\
y["+l+"]",n)||s(n,{path:c+".summary["+l+"]",expected:"DshV0Block",value:m})).every(m=>m)||s(n,{path:c+".summary",expected:"Array<DshV0Block>",value:a.summary}),a.sourceCommandId===void 0||typeof a.sourceCommandId==
"string"||s(n,{path:c+".sourceCommandId",expected:"(string | undefined)",value:a.sourceCommandId}),a.maxTokens===void 0||typeof a.maxTokens=="number"&&(Number.isInteger(a.maxTokens)&&a.maxTokens>=1&&a.
maxTokens<=9007199254740991||s(n,{path:c+".maxTokens",expected:"number & Rule6",value:a.maxTokens}))||s(n,{path:c+".maxTokens",expected:"((number & Rule6) | undefined)",value:a.maxTokens}),a.usage===void 0||
(typeof a.usage=="object"&&a.usage!==null||s(n,{path:c+".usage",expected:"(DshV0Usage | undefined)",value:a.usage}))&&e(a.usage,c+".usage",n)||s(n,{path:c+".usage",expected:"(DshV0Usage | undefined)",
value:a.usage}),a.rawOutput===void 0||(Array.isArray(a.rawOutput)||s(n,{path:c+".rawOutput",expected:"(Array<DshV0Block> | undefined)",value:a.rawOutput}))&&a.rawOutput.map((m,l)=>(typeof m=="object"&&
m!==null||s(n,{path:c+".rawOutput["+l+"]",expected:"DshV0Block",value:m}))&&o(m,c+".rawOutput["+l+"]",n)||s(n,{path:c+".rawOutput["+l+"]",expected:"DshV0Block",value:m})).every(m=>m)||s(n,{path:c+".ra\
wOutput",expected:"(Array<DshV0Block> | undefined)",value:a.rawOutput}),Object.keys(a).length===7||n===!1||Object.keys(a).map(m=>{if(["compactionId","shadowedRange","shadowedSeqs","shadowedTokenCount",
"provider","model","summary","sourceCommandId","maxTokens","usage","rawOutput"].some(v=>m===v))return!0;let l=a[m];return l===void 0?!0:s(n,{path:c+k(m),expected:"undefined",value:l,description:[`The \
property \`${m}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(m=>m)].every(m=>m),d=(a,c,n=!0)=>[typeof a.start=="number"&&(Number.isInteger(a.start)&&a.start>=0&&a.start<=9007199254740991||s(n,{path:c+".start",expected:"number & Rule1",value:a.start}))||
s(n,{path:c+".start",expected:"(number & Rule1)",value:a.start}),typeof a.end=="number"&&(Number.isInteger(a.end)&&a.end>=0&&a.end<=9007199254740991||s(n,{path:c+".end",expected:"number & Rule1",value:a.
end}))||s(n,{path:c+".end",expected:"(number & Rule1)",value:a.end}),Object.keys(a).length===2||n===!1||Object.keys(a).map(m=>{if(["start","end"].some(v=>m===v))return!0;let l=a[m];return l===void 0?!0:
s(n,{path:c+k(m),expected:"undefined",value:l,description:[`The property \`${m}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(m=>m)].every(m=>m),o=(a,c,n=!0)=>[typeof a.type=="string"&&s(n,{path:c+".type",expected:"string & Rule15",value:a.type})||s(n,{path:c+".type",expected:"(string & Rule15)",value:a.type}),n===
!1||Object.keys(a).map(m=>(["type"].some(v=>m===v)||a[m]===void 0,!0)).every(m=>m)].every(m=>m),e=(a,c,n=!0)=>[typeof a.inputTokens=="number"&&(Number.isInteger(a.inputTokens)&&a.inputTokens>=0&&a.inputTokens<=
9007199254740991||s(n,{path:c+".inputTokens",expected:"number & Rule1",value:a.inputTokens}))||s(n,{path:c+".inputTokens",expected:"(number & Rule1)",value:a.inputTokens}),typeof a.outputTokens=="numb\
er"&&(Number.isInteger(a.outputTokens)&&a.outputTokens>=0&&a.outputTokens<=9007199254740991||s(n,{path:c+".outputTokens",expected:"number & Rule1",value:a.outputTokens}))||s(n,{path:c+".outputTokens",
expected:"(number & Rule1)",value:a.outputTokens}),a.cacheReadTokens===void 0||typeof a.cacheReadTokens=="number"&&(Number.isInteger(a.cacheReadTokens)&&a.cacheReadTokens>=0&&a.cacheReadTokens<=9007199254740991||
s(n,{path:c+".cacheReadTokens",expected:"number & Rule1",value:a.cacheReadTokens}))||s(n,{path:c+".cacheReadTokens",expected:"((number & Rule1) | undefined)",value:a.cacheReadTokens}),a.cacheWriteTokens===
void 0||typeof a.cacheWriteTokens=="number"&&(Number.isInteger(a.cacheWriteTokens)&&a.cacheWriteTokens>=0&&a.cacheWriteTokens<=9007199254740991||s(n,{path:c+".cacheWriteTokens",expected:"number & Rule\
1",value:a.cacheWriteTokens}))||s(n,{path:c+".cacheWriteTokens",expected:"((number & Rule1) | undefined)",value:a.cacheWriteTokens}),a.reasoningTokens===void 0||typeof a.reasoningTokens=="number"&&(Number.
isInteger(a.reasoningTokens)&&a.reasoningTokens>=0&&a.reasoningTokens<=9007199254740991||s(n,{path:c+".reasoningTokens",expected:"number & Rule1",value:a.reasoningTokens}))||s(n,{path:c+".reasoningTok\
ens",expected:"((number & Rule1) | undefined)",value:a.reasoningTokens}),Object.keys(a).length===2||n===!1||Object.keys(a).map(m=>{if(["inputTokens","outputTokens","cacheReadTokens","cacheWriteTokens",
"reasoningTokens"].some(v=>m===v))return!0;let l=a[m];return l===void 0?!0:s(n,{path:c+k(m),expected:"undefined",value:l,description:[`The property \`${m}\` is not defined in the object type.`,"","Ple\
ase remove the property next time."].join(`
`)})}).every(m=>m)].every(m=>m),t=(a,c=!0)=>typeof a=="object"&&a!==null&&j(a,!0),r,s;return O(a=>{if(t(a)===!1){r=[],s=T(r),((n,m,l=!0)=>(typeof n=="object"&&n!==null||s(!0,{path:m+"",expected:"Union\
1Part0",value:n}))&&y(n,m+"",!0)||s(!0,{path:m+"",expected:"Union1Part0",value:n}))(a,"$input",!0);let c=r.length===0;return c?{success:c,data:a}:{success:c,errors:r,data:a}}return{success:!0,data:a}})})(),
(()=>{let j=(a,c=!0)=>typeof a.compactionId=="string"&&q(a.compactionId,1)&&typeof a.shadowedRange=="object"&&a.shadowedRange!==null&&S(a.shadowedRange,c)&&Array.isArray(a.shadowedSeqs)&&a.shadowedSeqs.
every((n,m)=>typeof n=="number"&&Number.isInteger(n)&&n>=0&&n<=9007199254740991)&&typeof a.shadowedTokenCount=="number"&&Number.isInteger(a.shadowedTokenCount)&&a.shadowedTokenCount>=0&&a.shadowedTokenCount<=
9007199254740991&&typeof a.provider=="string"&&q(a.provider,1)&&typeof a.model=="string"&&q(a.model,1)&&Array.isArray(a.summary)&&a.summary.every((n,m)=>typeof n=="object"&&n!==null&&x(n,c))&&(a.sourceCommandId===
void 0||typeof a.sourceCommandId=="string")&&(a.maxTokens===void 0||typeof a.maxTokens=="number"&&Number.isInteger(a.maxTokens)&&a.maxTokens>=1&&a.maxTokens<=9007199254740991)&&(a.usage===void 0||typeof a.
usage=="object"&&a.usage!==null&&b(a.usage,c))&&Array.isArray(a.rawOutput)&&a.rawOutput.every((n,m)=>typeof n=="object"&&n!==null&&x(n,c))&&(a.llmStreamCall===void 0||a.llmStreamCall===!0)&&E(a,Ae),S=(a,c=!0)=>typeof a.
start=="number"&&Number.isInteger(a.start)&&a.start>=0&&a.start<=9007199254740991&&typeof a.end=="number"&&Number.isInteger(a.end)&&a.end>=0&&a.end<=9007199254740991&&Object.keys(a).length===2,x=(a,c=!0)=>typeof a.
type=="string"&&!1,b=(a,c=!0)=>typeof a.inputTokens=="number"&&Number.isInteger(a.inputTokens)&&a.inputTokens>=0&&a.inputTokens<=9007199254740991&&typeof a.outputTokens=="number"&&Number.isInteger(a.outputTokens)&&
a.outputTokens>=0&&a.outputTokens<=9007199254740991&&(a.cacheReadTokens===void 0||typeof a.cacheReadTokens=="number"&&Number.isInteger(a.cacheReadTokens)&&a.cacheReadTokens>=0&&a.cacheReadTokens<=9007199254740991)&&
(a.cacheWriteTokens===void 0||typeof a.cacheWriteTokens=="number"&&Number.isInteger(a.cacheWriteTokens)&&a.cacheWriteTokens>=0&&a.cacheWriteTokens<=9007199254740991)&&(a.reasoningTokens===void 0||typeof a.
reasoningTokens=="number"&&Number.isInteger(a.reasoningTokens)&&a.reasoningTokens>=0&&a.reasoningTokens<=9007199254740991)&&E(a,V),y=(a,c,n=!0)=>[typeof a.compactionId=="string"&&(q(a.compactionId,1)||
s(n,{path:c+".compactionId",expected:"string & Rule5",value:a.compactionId}))||s(n,{path:c+".compactionId",expected:"(string & Rule5)",value:a.compactionId}),(typeof a.shadowedRange=="object"&&a.shadowedRange!==
null||s(n,{path:c+".shadowedRange",expected:"__type",value:a.shadowedRange}))&&d(a.shadowedRange,c+".shadowedRange",n)||s(n,{path:c+".shadowedRange",expected:"__type",value:a.shadowedRange}),(Array.isArray(
a.shadowedSeqs)||s(n,{path:c+".shadowedSeqs",expected:"Array<number & Rule1>",value:a.shadowedSeqs}))&&a.shadowedSeqs.map((m,l)=>typeof m=="number"&&(Number.isInteger(m)&&m>=0&&m<=9007199254740991||s(
n,{path:c+".shadowedSeqs["+l+"]",expected:"number & Rule1",value:m}))||s(n,{path:c+".shadowedSeqs["+l+"]",expected:"(number & Rule1)",value:m})).every(m=>m)||s(n,{path:c+".shadowedSeqs",expected:"Arra\
y<number & Rule1>",value:a.shadowedSeqs}),typeof a.shadowedTokenCount=="number"&&(Number.isInteger(a.shadowedTokenCount)&&a.shadowedTokenCount>=0&&a.shadowedTokenCount<=9007199254740991||s(n,{path:c+"\
.shadowedTokenCount",expected:"number & Rule1",value:a.shadowedTokenCount}))||s(n,{path:c+".shadowedTokenCount",expected:"(number & Rule1)",value:a.shadowedTokenCount}),typeof a.provider=="string"&&(q(
a.provider,1)||s(n,{path:c+".provider",expected:"string & Rule5",value:a.provider}))||s(n,{path:c+".provider",expected:"(string & Rule5)",value:a.provider}),typeof a.model=="string"&&(q(a.model,1)||s(
n,{path:c+".model",expected:"string & Rule5",value:a.model}))||s(n,{path:c+".model",expected:"(string & Rule5)",value:a.model}),(Array.isArray(a.summary)||s(n,{path:c+".summary",expected:"Array<DshV0B\
lock>",value:a.summary}))&&a.summary.map((m,l)=>(typeof m=="object"&&m!==null||s(n,{path:c+".summary["+l+"]",expected:"DshV0Block",value:m}))&&o(m,c+".summary["+l+"]",n)||s(n,{path:c+".summary["+l+"]",
expected:"DshV0Block",value:m})).every(m=>m)||s(n,{path:c+".summary",expected:"Array<DshV0Block>",value:a.summary}),a.sourceCommandId===void 0||typeof a.sourceCommandId=="string"||s(n,{path:c+".source\
CommandId",expected:"(string | undefined)",value:a.sourceCommandId}),a.maxTokens===void 0||typeof a.maxTokens=="number"&&(Number.isInteger(a.maxTokens)&&a.maxTokens>=1&&a.maxTokens<=9007199254740991||
s(n,{path:c+".maxTokens",expected:"number & Rule6",value:a.maxTokens}))||s(n,{path:c+".maxTokens",expected:"((number & Rule6) | undefined)",value:a.maxTokens}),a.usage===void 0||(typeof a.usage=="obje\
ct"&&a.usage!==null||s(n,{path:c+".usage",expected:"(DshV0Usage | undefined)",value:a.usage}))&&e(a.usage,c+".usage",n)||s(n,{path:c+".usage",expected:"(DshV0Usage | undefined)",value:a.usage}),(Array.
isArray(a.rawOutput)||s(n,{path:c+".rawOutput",expected:"Array<DshV0Block>",value:a.rawOutput}))&&a.rawOutput.map((m,l)=>(typeof m=="object"&&m!==null||s(n,{path:c+".rawOutput["+l+"]",expected:"DshV0B\
lock",value:m}))&&o(m,c+".rawOutput["+l+"]",n)||s(n,{path:c+".rawOutput["+l+"]",expected:"DshV0Block",value:m})).every(m=>m)||s(n,{path:c+".rawOutput",expected:"Array<DshV0Block>",value:a.rawOutput}),
a.llmStreamCall===void 0||a.llmStreamCall===!0||s(n,{path:c+".llmStreamCall",expected:"(true | undefined)",value:a.llmStreamCall}),Object.keys(a).length===8||n===!1||Object.keys(a).map(m=>{if(["compac\
tionId","shadowedRange","shadowedSeqs","shadowedTokenCount","provider","model","summary","sourceCommandId","maxTokens","usage","rawOutput","llmStreamCall"].some(v=>m===v))return!0;let l=a[m];return l===
void 0?!0:s(n,{path:c+k(m),expected:"undefined",value:l,description:[`The property \`${m}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(m=>m)].every(m=>m),d=(a,c,n=!0)=>[typeof a.start=="number"&&(Number.isInteger(a.start)&&a.start>=0&&a.start<=9007199254740991||s(n,{path:c+".start",expected:"number & Rule1",value:a.start}))||
s(n,{path:c+".start",expected:"(number & Rule1)",value:a.start}),typeof a.end=="number"&&(Number.isInteger(a.end)&&a.end>=0&&a.end<=9007199254740991||s(n,{path:c+".end",expected:"number & Rule1",value:a.
end}))||s(n,{path:c+".end",expected:"(number & Rule1)",value:a.end}),Object.keys(a).length===2||n===!1||Object.keys(a).map(m=>{if(["start","end"].some(v=>m===v))return!0;let l=a[m];return l===void 0?!0:
s(n,{path:c+k(m),expected:"undefined",value:l,description:[`The property \`${m}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(m=>m)].every(m=>m),o=(a,c,n=!0)=>[typeof a.type=="string"&&s(n,{path:c+".type",expected:"string & Rule15",value:a.type})||s(n,{path:c+".type",expected:"(string & Rule15)",value:a.type}),n===
!1||Object.keys(a).map(m=>(["type"].some(v=>m===v)||a[m]===void 0,!0)).every(m=>m)].every(m=>m),e=(a,c,n=!0)=>[typeof a.inputTokens=="number"&&(Number.isInteger(a.inputTokens)&&a.inputTokens>=0&&a.inputTokens<=
9007199254740991||s(n,{path:c+".inputTokens",expected:"number & Rule1",value:a.inputTokens}))||s(n,{path:c+".inputTokens",expected:"(number & Rule1)",value:a.inputTokens}),typeof a.outputTokens=="numb\
er"&&(Number.isInteger(a.outputTokens)&&a.outputTokens>=0&&a.outputTokens<=9007199254740991||s(n,{path:c+".outputTokens",expected:"number & Rule1",value:a.outputTokens}))||s(n,{path:c+".outputTokens",
expected:"(number & Rule1)",value:a.outputTokens}),a.cacheReadTokens===void 0||typeof a.cacheReadTokens=="number"&&(Number.isInteger(a.cacheReadTokens)&&a.cacheReadTokens>=0&&a.cacheReadTokens<=9007199254740991||
s(n,{path:c+".cacheReadTokens",expected:"number & Rule1",value:a.cacheReadTokens}))||s(n,{path:c+".cacheReadTokens",expected:"((number & Rule1) | undefined)",value:a.cacheReadTokens}),a.cacheWriteTokens===
void 0||typeof a.cacheWriteTokens=="number"&&(Number.isInteger(a.cacheWriteTokens)&&a.cacheWriteTokens>=0&&a.cacheWriteTokens<=9007199254740991||s(n,{path:c+".cacheWriteTokens",expected:"number & Rule\
1",value:a.cacheWriteTokens}))||s(n,{path:c+".cacheWriteTokens",expected:"((number & Rule1) | undefined)",value:a.cacheWriteTokens}),a.reasoningTokens===void 0||typeof a.reasoningTokens=="number"&&(Number.
isInteger(a.reasoningTokens)&&a.reasoningTokens>=0&&a.reasoningTokens<=9007199254740991||s(n,{path:c+".reasoningTokens",expected:"number & Rule1",value:a.reasoningTokens}))||s(n,{path:c+".reasoningTok\
ens",expected:"((number & Rule1) | undefined)",value:a.reasoningTokens}),Object.keys(a).length===2||n===!1||Object.keys(a).map(m=>{if(["inputTokens","outputTokens","cacheReadTokens","cacheWriteTokens",
"reasoningTokens"].some(v=>m===v))return!0;let l=a[m];return l===void 0?!0:s(n,{path:c+k(m),expected:"undefined",value:l,description:[`The property \`${m}\` is not defined in the object type.`,"","Ple\
ase remove the property next time."].join(`
`)})}).every(m=>m)].every(m=>m),t=(a,c=!0)=>typeof a=="object"&&a!==null&&j(a,!0),r,s;return O(a=>{if(t(a)===!1){r=[],s=T(r),((n,m,l=!0)=>(typeof n=="object"&&n!==null||s(!0,{path:m+"",expected:"Union\
1Part1",value:n}))&&y(n,m+"",!0)||s(!0,{path:m+"",expected:"Union1Part1",value:n}))(a,"$input",!0);let c=r.length===0;return c?{success:c,data:a}:{success:c,errors:r,data:a}}return{success:!0,data:a}})})()]},
Union2:{key:"mode",tags:["normal","always"],exclusive:!0,arms:[(()=>{let j=(e,t=!0)=>e.mode==="normal"&&typeof e.retryId=="string"&&q(e.retryId,1)&&typeof e.turn=="number"&&Number.isInteger(e.turn)&&e.
turn>=1&&e.turn<=9007199254740991&&typeof e.step=="number"&&Number.isInteger(e.step)&&e.step>=1&&e.step<=9007199254740991&&typeof e.provider=="string"&&typeof e.policyKey=="string"&&typeof e.retry=="n\
umber"&&Number.isInteger(e.retry)&&e.retry>=1&&e.retry<=9007199254740991&&typeof e.delayMs=="number"&&Number.isFinite(e.delayMs)&&typeof e.failure=="object"&&e.failure!==null&&S(e.failure,t)&&typeof e.
maxRetries=="number"&&Number.isInteger(e.maxRetries)&&e.maxRetries>=1&&e.maxRetries<=9007199254740991&&Object.keys(e).length===10,S=(e,t=!0)=>typeof e.message=="string"&&q(e.message,1)&&typeof e.code==
"string"&&q(e.code,1)&&(e.status===void 0||typeof e.status=="number"&&Number.isInteger(e.status)&&e.status>=100&&e.status<=599)&&(e.providerRetryAfterMs===void 0||typeof e.providerRetryAfterMs=="numbe\
r"&&Number.isFinite(e.providerRetryAfterMs)&&e.providerRetryAfterMs>0)&&(e.requestId===void 0||typeof e.requestId=="string")&&E(e,C),x=(e,t,r=!0)=>[e.mode==="normal"||o(r,{path:t+".mode",expected:'"no\
rmal"',value:e.mode}),typeof e.retryId=="string"&&(q(e.retryId,1)||o(r,{path:t+".retryId",expected:"string & Rule5",value:e.retryId}))||o(r,{path:t+".retryId",expected:"(string & Rule5)",value:e.retryId}),
typeof e.turn=="number"&&(Number.isInteger(e.turn)&&e.turn>=1&&e.turn<=9007199254740991||o(r,{path:t+".turn",expected:"number & Rule6",value:e.turn}))||o(r,{path:t+".turn",expected:"(number & Rule6)",
value:e.turn}),typeof e.step=="number"&&(Number.isInteger(e.step)&&e.step>=1&&e.step<=9007199254740991||o(r,{path:t+".step",expected:"number & Rule6",value:e.step}))||o(r,{path:t+".step",expected:"(nu\
mber & Rule6)",value:e.step}),typeof e.provider=="string"||o(r,{path:t+".provider",expected:"string",value:e.provider}),typeof e.policyKey=="string"||o(r,{path:t+".policyKey",expected:"string",value:e.
policyKey}),typeof e.retry=="number"&&(Number.isInteger(e.retry)&&e.retry>=1&&e.retry<=9007199254740991||o(r,{path:t+".retry",expected:"number & Rule6",value:e.retry}))||o(r,{path:t+".retry",expected:"\
(number & Rule6)",value:e.retry}),typeof e.delayMs=="number"&&(Number.isFinite(e.delayMs)||o(r,{path:t+".delayMs",expected:"number & Rule19",value:e.delayMs}))||o(r,{path:t+".delayMs",expected:"(numbe\
r & Rule19)",value:e.delayMs}),(typeof e.failure=="object"&&e.failure!==null||o(r,{path:t+".failure",expected:"DshV0Failure",value:e.failure}))&&b(e.failure,t+".failure",r)||o(r,{path:t+".failure",expected:"\
DshV0Failure",value:e.failure}),typeof e.maxRetries=="number"&&(Number.isInteger(e.maxRetries)&&e.maxRetries>=1&&e.maxRetries<=9007199254740991||o(r,{path:t+".maxRetries",expected:"number & Rule6",value:e.
maxRetries}))||o(r,{path:t+".maxRetries",expected:"(number & Rule6)",value:e.maxRetries}),Object.keys(e).length===10||r===!1||Object.keys(e).map(s=>{if(["mode","retryId","turn","step","provider","poli\
cyKey","retry","delayMs","failure","maxRetries"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined\
 in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.message=="string"&&(q(e.message,1)||o(r,{path:t+".message",expected:"string & Rule5",value:e.message}))||o(r,{path:t+".message",expected:"(strin\
g & Rule5)",value:e.message}),typeof e.code=="string"&&(q(e.code,1)||o(r,{path:t+".code",expected:"string & Rule5",value:e.code}))||o(r,{path:t+".code",expected:"(string & Rule5)",value:e.code}),e.status===
void 0||typeof e.status=="number"&&(Number.isInteger(e.status)&&e.status>=100&&e.status<=599||o(r,{path:t+".status",expected:"number & Rule22",value:e.status}))||o(r,{path:t+".status",expected:"((numb\
er & Rule22) | undefined)",value:e.status}),e.providerRetryAfterMs===void 0||typeof e.providerRetryAfterMs=="number"&&(Number.isFinite(e.providerRetryAfterMs)&&e.providerRetryAfterMs>0||o(r,{path:t+".\
providerRetryAfterMs",expected:"number & Rule23",value:e.providerRetryAfterMs}))||o(r,{path:t+".providerRetryAfterMs",expected:"((number & Rule23) | undefined)",value:e.providerRetryAfterMs}),e.requestId===
void 0||typeof e.requestId=="string"||o(r,{path:t+".requestId",expected:"(string | undefined)",value:e.requestId}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["message","code","statu\
s","providerRetryAfterMs","requestId"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the ob\
ject type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
2Part0",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union2Part0",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{success:t,errors:d,data:e}}return{success:!0,data:e}})})(),
(()=>{let j=(e,t=!0)=>e.mode==="always"&&typeof e.retryId=="string"&&q(e.retryId,1)&&typeof e.turn=="number"&&Number.isInteger(e.turn)&&e.turn>=1&&e.turn<=9007199254740991&&typeof e.step=="number"&&Number.
isInteger(e.step)&&e.step>=1&&e.step<=9007199254740991&&typeof e.provider=="string"&&typeof e.policyKey=="string"&&typeof e.retry=="number"&&Number.isInteger(e.retry)&&e.retry>=1&&e.retry<=9007199254740991&&
typeof e.delayMs=="number"&&Number.isFinite(e.delayMs)&&typeof e.failure=="object"&&e.failure!==null&&S(e.failure,t)&&Object.keys(e).length===9,S=(e,t=!0)=>typeof e.message=="string"&&q(e.message,1)&&
typeof e.code=="string"&&q(e.code,1)&&(e.status===void 0||typeof e.status=="number"&&Number.isInteger(e.status)&&e.status>=100&&e.status<=599)&&(e.providerRetryAfterMs===void 0||typeof e.providerRetryAfterMs==
"number"&&Number.isFinite(e.providerRetryAfterMs)&&e.providerRetryAfterMs>0)&&(e.requestId===void 0||typeof e.requestId=="string")&&E(e,C),x=(e,t,r=!0)=>[e.mode==="always"||o(r,{path:t+".mode",expected:'\
"always"',value:e.mode}),typeof e.retryId=="string"&&(q(e.retryId,1)||o(r,{path:t+".retryId",expected:"string & Rule5",value:e.retryId}))||o(r,{path:t+".retryId",expected:"(string & Rule5)",value:e.retryId}),
typeof e.turn=="number"&&(Number.isInteger(e.turn)&&e.turn>=1&&e.turn<=9007199254740991||o(r,{path:t+".turn",expected:"number & Rule6",value:e.turn}))||o(r,{path:t+".turn",expected:"(number & Rule6)",
value:e.turn}),typeof e.step=="number"&&(Number.isInteger(e.step)&&e.step>=1&&e.step<=9007199254740991||o(r,{path:t+".step",expected:"number & Rule6",value:e.step}))||o(r,{path:t+".step",expected:"(nu\
mber & Rule6)",value:e.step}),typeof e.provider=="string"||o(r,{path:t+".provider",expected:"string",value:e.provider}),typeof e.policyKey=="string"||o(r,{path:t+".policyKey",expected:"string",value:e.
policyKey}),typeof e.retry=="number"&&(Number.isInteger(e.retry)&&e.retry>=1&&e.retry<=9007199254740991||o(r,{path:t+".retry",expected:"number & Rule6",value:e.retry}))||o(r,{path:t+".retry",expected:"\
(number & Rule6)",value:e.retry}),typeof e.delayMs=="number"&&(Number.isFinite(e.delayMs)||o(r,{path:t+".delayMs",expected:"number & Rule19",value:e.delayMs}))||o(r,{path:t+".delayMs",expected:"(numbe\
r & Rule19)",value:e.delayMs}),(typeof e.failure=="object"&&e.failure!==null||o(r,{path:t+".failure",expected:"DshV0Failure",value:e.failure}))&&b(e.failure,t+".failure",r)||o(r,{path:t+".failure",expected:"\
DshV0Failure",value:e.failure}),Object.keys(e).length===9||r===!1||Object.keys(e).map(s=>{if(["mode","retryId","turn","step","provider","policyKey","retry","delayMs","failure"].some(c=>s===c))return!0;
let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`\

`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.message=="string"&&(q(e.message,1)||o(r,{path:t+".message",expected:"string & Rule5",value:e.message}))||o(r,{path:t+".message",expected:"(strin\
g & Rule5)",value:e.message}),typeof e.code=="string"&&(q(e.code,1)||o(r,{path:t+".code",expected:"string & Rule5",value:e.code}))||o(r,{path:t+".code",expected:"(string & Rule5)",value:e.code}),e.status===
void 0||typeof e.status=="number"&&(Number.isInteger(e.status)&&e.status>=100&&e.status<=599||o(r,{path:t+".status",expected:"number & Rule22",value:e.status}))||o(r,{path:t+".status",expected:"((numb\
er & Rule22) | undefined)",value:e.status}),e.providerRetryAfterMs===void 0||typeof e.providerRetryAfterMs=="number"&&(Number.isFinite(e.providerRetryAfterMs)&&e.providerRetryAfterMs>0||o(r,{path:t+".\
providerRetryAfterMs",expected:"number & Rule23",value:e.providerRetryAfterMs}))||o(r,{path:t+".providerRetryAfterMs",expected:"((number & Rule23) | undefined)",value:e.providerRetryAfterMs}),e.requestId===
void 0||typeof e.requestId=="string"||o(r,{path:t+".requestId",expected:"(string | undefined)",value:e.requestId}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["message","code","statu\
s","providerRetryAfterMs","requestId"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the ob\
ject type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
2Part1",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union2Part1",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{success:t,errors:d,data:e}}return{success:!0,data:e}})})()]},
Union3:{key:"kind",tags:["fallback","user","provider"],exclusive:!0,arms:[(()=>{let j=(d,o=!0)=>(d.kind==="fallback"||d.kind==="user")&&Object.keys(d).length===1,S=(d,o,e=!0)=>[d.kind==="fallback"||d.
kind==="user"||y(e,{path:o+".kind",expected:'("fallback" | "user")',value:d.kind}),Object.keys(d).length===1||e===!1||Object.keys(d).map(t=>{if(["kind"].some(s=>t===s))return!0;let r=d[t];return r===void 0?
!0:y(e,{path:o+k(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),x=(d,o=!0)=>typeof d=="object"&&d!==null&&j(d,!0),b,y;return O(d=>{if(x(d)===!1){b=[],y=T(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
3Part0",value:e}))&&S(e,t+"",!0)||y(!0,{path:t+"",expected:"Union3Part0",value:e}))(d,"$input",!0);let o=b.length===0;return o?{success:o,data:d}:{success:o,errors:b,data:d}}return{success:!0,data:d}})})(),
(()=>{let j=(e,t=!0)=>e.kind==="provider"&&typeof e.provider=="string"&&(e.model===void 0||typeof e.model=="object"&&e.model!==null&&S(e.model,t))&&E(e,qe),S=(e,t=!0)=>typeof e.provider=="string"&&q(e.
provider,1)&&typeof e.model=="string"&&q(e.model,1)&&Object.keys(e).length===2,x=(e,t,r=!0)=>[e.kind==="provider"||o(r,{path:t+".kind",expected:'"provider"',value:e.kind}),typeof e.provider=="string"||
o(r,{path:t+".provider",expected:"string",value:e.provider}),e.model===void 0||(typeof e.model=="object"&&e.model!==null||o(r,{path:t+".model",expected:"(DshV0Route | undefined)",value:e.model}))&&b(e.
model,t+".model",r)||o(r,{path:t+".model",expected:"(DshV0Route | undefined)",value:e.model}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["kind","provider","model"].some(c=>s===c))return!0;
let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`\

`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.provider=="string"&&(q(e.provider,1)||o(r,{path:t+".provider",expected:"string & Rule5",value:e.provider}))||o(r,{path:t+".provider",expected:"(\
string & Rule5)",value:e.provider}),typeof e.model=="string"&&(q(e.model,1)||o(r,{path:t+".model",expected:"string & Rule5",value:e.model}))||o(r,{path:t+".model",expected:"(string & Rule5)",value:e.model}),
Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["provider","model"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`Th\
e property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
3Part1",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union3Part1",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{success:t,errors:d,data:e}}return{success:!0,data:e}})})()]},
Union4:{key:"mode",tags:["one-shot","continuable"],exclusive:!0,arms:[(()=>{let j=(d,o=!0)=>d.mode==="one-shot"&&d.version===2&&typeof d.provider=="string"&&(d.label===void 0||typeof d.label=="string")&&
E(d,Te),S=(d,o,e=!0)=>[d.mode==="one-shot"||y(e,{path:o+".mode",expected:'"one-shot"',value:d.mode}),d.version===2||y(e,{path:o+".version",expected:"2",value:d.version}),typeof d.provider=="string"||y(
e,{path:o+".provider",expected:"string",value:d.provider}),d.label===void 0||typeof d.label=="string"||y(e,{path:o+".label",expected:"(string | undefined)",value:d.label}),Object.keys(d).length===3||e===
!1||Object.keys(d).map(t=>{if(["mode","version","provider","label"].some(s=>t===s))return!0;let r=d[t];return r===void 0?!0:y(e,{path:o+k(t),expected:"undefined",value:r,description:[`The property \`${t}\
\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),x=(d,o=!0)=>typeof d=="object"&&d!==null&&j(d,!0),b,y;return O(d=>{if(x(d)===!1){b=[],y=T(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
4Part0",value:e}))&&S(e,t+"",!0)||y(!0,{path:t+"",expected:"Union4Part0",value:e}))(d,"$input",!0);let o=b.length===0;return o?{success:o,data:d}:{success:o,errors:b,data:d}}return{success:!0,data:d}})})(),
(()=>{let j=(e,t=!0)=>e.mode==="continuable"&&e.version===2&&typeof e.provider=="string"&&typeof e.label=="string"&&(e.agentProvider===void 0||typeof e.agentProvider=="string")&&(e.agentModel===void 0||
typeof e.agentModel=="string")&&(e.persona===void 0||typeof e.persona=="string")&&(e.toolFilter===void 0||typeof e.toolFilter=="object"&&e.toolFilter!==null&&Array.isArray(e.toolFilter)===!1&&S(e.toolFilter,
t))&&E(e,Oe),S=(e,t=!0)=>(e.allow===void 0||Array.isArray(e.allow)&&e.allow.every((r,s)=>typeof r=="string"))&&(e.deny===void 0||Array.isArray(e.deny)&&e.deny.every((r,s)=>typeof r=="string"))&&E(e,Ee),
x=(e,t,r=!0)=>[e.mode==="continuable"||o(r,{path:t+".mode",expected:'"continuable"',value:e.mode}),e.version===2||o(r,{path:t+".version",expected:"2",value:e.version}),typeof e.provider=="string"||o(r,
{path:t+".provider",expected:"string",value:e.provider}),typeof e.label=="string"||o(r,{path:t+".label",expected:"string",value:e.label}),e.agentProvider===void 0||typeof e.agentProvider=="string"||o(
r,{path:t+".agentProvider",expected:"(string | undefined)",value:e.agentProvider}),e.agentModel===void 0||typeof e.agentModel=="string"||o(r,{path:t+".agentModel",expected:"(string | undefined)",value:e.
agentModel}),e.persona===void 0||typeof e.persona=="string"||o(r,{path:t+".persona",expected:"(string | undefined)",value:e.persona}),e.toolFilter===void 0||(typeof e.toolFilter=="object"&&e.toolFilter!==
null&&Array.isArray(e.toolFilter)===!1||o(r,{path:t+".toolFilter",expected:"(__type | undefined)",value:e.toolFilter}))&&b(e.toolFilter,t+".toolFilter",r)||o(r,{path:t+".toolFilter",expected:"(__type \
| undefined)",value:e.toolFilter}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["mode","version","provider","label","agentProvider","agentModel","persona","toolFilter"].some(c=>s===c))
return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].
join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[e.allow===void 0||(Array.isArray(e.allow)||o(r,{path:t+".allow",expected:"(Array<string> | undefined)",value:e.allow}))&&e.allow.map((s,a)=>typeof s=="st\
ring"||o(r,{path:t+".allow["+a+"]",expected:"string",value:s})).every(s=>s)||o(r,{path:t+".allow",expected:"(Array<string> | undefined)",value:e.allow}),e.deny===void 0||(Array.isArray(e.deny)||o(r,{path:t+
".deny",expected:"(Array<string> | undefined)",value:e.deny}))&&e.deny.map((s,a)=>typeof s=="string"||o(r,{path:t+".deny["+a+"]",expected:"string",value:s})).every(s=>s)||o(r,{path:t+".deny",expected:"\
(Array<string> | undefined)",value:e.deny}),Object.keys(e).length===0||r===!1||Object.keys(e).map(s=>{if(["allow","deny"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"\
undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
4Part1",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union4Part1",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{success:t,errors:d,data:e}}return{success:!0,data:e}})})()]},
Union5:{key:"operation",tags:["clear","create","edit","pause","resume","complete","block"],exclusive:!0,arms:[(()=>{let j=(e,t=!0)=>e.operation==="clear"&&e.kind==="goal/change"&&e.version===1&&typeof e.
cleared=="object"&&e.cleared!==null&&S(e.cleared,t)&&typeof e.clearedAt=="number"&&Number.isInteger(e.clearedAt)&&e.clearedAt>=0&&e.clearedAt<=9007199254740991&&Object.keys(e).length===5,S=(e,t=!0)=>typeof e.
id=="string"&&typeof e.revision=="number"&&Number.isInteger(e.revision)&&e.revision>=1&&e.revision<=9007199254740991&&Object.keys(e).length===2,x=(e,t,r=!0)=>[e.operation==="clear"||o(r,{path:t+".oper\
ation",expected:'"clear"',value:e.operation}),e.kind==="goal/change"||o(r,{path:t+".kind",expected:'"goal/change"',value:e.kind}),e.version===1||o(r,{path:t+".version",expected:"1",value:e.version}),(typeof e.
cleared=="object"&&e.cleared!==null||o(r,{path:t+".cleared",expected:"__type",value:e.cleared}))&&b(e.cleared,t+".cleared",r)||o(r,{path:t+".cleared",expected:"__type",value:e.cleared}),typeof e.clearedAt==
"number"&&(Number.isInteger(e.clearedAt)&&e.clearedAt>=0&&e.clearedAt<=9007199254740991||o(r,{path:t+".clearedAt",expected:"number & Rule1",value:e.clearedAt}))||o(r,{path:t+".clearedAt",expected:"(nu\
mber & Rule1)",value:e.clearedAt}),Object.keys(e).length===5||r===!1||Object.keys(e).map(s=>{if(["operation","kind","version","cleared","clearedAt"].some(c=>s===c))return!0;let a=e[s];return a===void 0?
!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.id=="string"||o(r,{path:t+".id",expected:"string",value:e.id}),typeof e.revision=="number"&&(Number.isInteger(e.revision)&&e.revision>=1&&e.revision<=
9007199254740991||o(r,{path:t+".revision",expected:"number & Rule6",value:e.revision}))||o(r,{path:t+".revision",expected:"(number & Rule6)",value:e.revision}),Object.keys(e).length===2||r===!1||Object.
keys(e).map(s=>{if(["id","revision"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the obje\
ct type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
5Part0",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union5Part0",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{success:t,errors:d,data:e}}return{success:!0,data:e}})})(),
(()=>{let j=(e,t=!0)=>(e.operation==="block"||e.operation==="complete"||e.operation==="create"||e.operation==="edit"||e.operation==="pause"||e.operation==="resume")&&e.kind==="goal/change"&&e.version===
1&&typeof e.goal=="object"&&e.goal!==null&&S(e.goal,t)&&typeof e.roundsStarted=="number"&&Number.isInteger(e.roundsStarted)&&e.roundsStarted>=0&&e.roundsStarted<=9007199254740991&&typeof e.createdAt==
"number"&&Number.isInteger(e.createdAt)&&e.createdAt>=0&&e.createdAt<=9007199254740991&&typeof e.updatedAt=="number"&&Number.isInteger(e.updatedAt)&&e.updatedAt>=0&&e.updatedAt<=9007199254740991&&Object.
keys(e).length===7,S=(e,t=!0)=>typeof e.phase=="string"&&!1,x=(e,t,r=!0)=>[e.operation==="block"||e.operation==="complete"||e.operation==="create"||e.operation==="edit"||e.operation==="pause"||e.operation===
"resume"||o(r,{path:t+".operation",expected:'("block" | "complete" | "create" | "edit" | "pause" | "resume")',value:e.operation}),e.kind==="goal/change"||o(r,{path:t+".kind",expected:'"goal/change"',value:e.
kind}),e.version===1||o(r,{path:t+".version",expected:"1",value:e.version}),(typeof e.goal=="object"&&e.goal!==null||o(r,{path:t+".goal",expected:"DshV0Goal",value:e.goal}))&&b(e.goal,t+".goal",r)||o(
r,{path:t+".goal",expected:"DshV0Goal",value:e.goal}),typeof e.roundsStarted=="number"&&(Number.isInteger(e.roundsStarted)&&e.roundsStarted>=0&&e.roundsStarted<=9007199254740991||o(r,{path:t+".roundsS\
tarted",expected:"number & Rule1",value:e.roundsStarted}))||o(r,{path:t+".roundsStarted",expected:"(number & Rule1)",value:e.roundsStarted}),typeof e.createdAt=="number"&&(Number.isInteger(e.createdAt)&&
e.createdAt>=0&&e.createdAt<=9007199254740991||o(r,{path:t+".createdAt",expected:"number & Rule1",value:e.createdAt}))||o(r,{path:t+".createdAt",expected:"(number & Rule1)",value:e.createdAt}),typeof e.
updatedAt=="number"&&(Number.isInteger(e.updatedAt)&&e.updatedAt>=0&&e.updatedAt<=9007199254740991||o(r,{path:t+".updatedAt",expected:"number & Rule1",value:e.updatedAt}))||o(r,{path:t+".updatedAt",expected:"\
(number & Rule1)",value:e.updatedAt}),Object.keys(e).length===7||r===!1||Object.keys(e).map(s=>{if(["operation","kind","version","goal","roundsStarted","createdAt","updatedAt"].some(c=>s===c))return!0;
let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`\

`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.phase=="string"&&o(r,{path:t+".phase",expected:"string & Rule24",value:e.phase})||o(r,{path:t+".phase",expected:"(string & Rule24)",value:e.phase}),
r===!1||Object.keys(e).map(s=>(["phase"].some(c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r==
"object"&&r!==null||o(!0,{path:s+"",expected:"Union5Part1",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union5Part1",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{success:t,
errors:d,data:e}}return{success:!0,data:e}})})()]},Union6:{key:"operation",tags:["create","delete","dispatch"],exclusive:!0,arms:[(()=>{let j=(e,t=!0)=>e.operation==="create"&&e.version===1&&typeof e.
schedule=="object"&&e.schedule!==null&&S(e.schedule,t)&&Object.keys(e).length===3,S=(e,t=!0)=>typeof e.kind=="string"&&!1,x=(e,t,r=!0)=>[e.operation==="create"||o(r,{path:t+".operation",expected:'"cre\
ate"',value:e.operation}),e.version===1||o(r,{path:t+".version",expected:"1",value:e.version}),(typeof e.schedule=="object"&&e.schedule!==null||o(r,{path:t+".schedule",expected:"DshV0Schedule",value:e.
schedule}))&&b(e.schedule,t+".schedule",r)||o(r,{path:t+".schedule",expected:"DshV0Schedule",value:e.schedule}),Object.keys(e).length===3||r===!1||Object.keys(e).map(s=>{if(["operation","version","sch\
edule"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove \
the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.kind=="string"&&o(r,{path:t+".kind",expected:"string & Rule25",value:e.kind})||o(r,{path:t+".kind",expected:"(string & Rule25)",value:e.kind}),r===
!1||Object.keys(e).map(s=>(["kind"].some(c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r==
"object"&&r!==null||o(!0,{path:s+"",expected:"Union6Part0",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union6Part0",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{success:t,
errors:d,data:e}}return{success:!0,data:e}})})(),(()=>{let j=(d,o=!0)=>d.operation==="delete"&&d.version===1&&typeof d.id=="string"&&Object.keys(d).length===3,S=(d,o,e=!0)=>[d.operation==="delete"||y(
e,{path:o+".operation",expected:'"delete"',value:d.operation}),d.version===1||y(e,{path:o+".version",expected:"1",value:d.version}),typeof d.id=="string"||y(e,{path:o+".id",expected:"string",value:d.id}),
Object.keys(d).length===3||e===!1||Object.keys(d).map(t=>{if(["operation","version","id"].some(s=>t===s))return!0;let r=d[t];return r===void 0?!0:y(e,{path:o+k(t),expected:"undefined",value:r,description:[
`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),x=(d,o=!0)=>typeof d=="object"&&d!==null&&j(d,!0),b,y;return O(d=>{if(x(d)===!1){b=[],y=T(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
6Part1",value:e}))&&S(e,t+"",!0)||y(!0,{path:t+"",expected:"Union6Part1",value:e}))(d,"$input",!0);let o=b.length===0;return o?{success:o,data:d}:{success:o,errors:b,data:d}}return{success:!0,data:d}})})(),
(()=>{let j=(d,o=!0)=>d.operation==="dispatch"&&d.version===1&&typeof d.id=="string"&&(d.acceptedAt===void 0||typeof d.acceptedAt=="string"&&$.test(d.acceptedAt))&&E(d,Ne),S=(d,o,e=!0)=>[d.operation===
"dispatch"||y(e,{path:o+".operation",expected:'"dispatch"',value:d.operation}),d.version===1||y(e,{path:o+".version",expected:"1",value:d.version}),typeof d.id=="string"||y(e,{path:o+".id",expected:"s\
tring",value:d.id}),d.acceptedAt===void 0||typeof d.acceptedAt=="string"&&($.test(d.acceptedAt)||y(e,{path:o+".acceptedAt",expected:"string & Rule20",value:d.acceptedAt}))||y(e,{path:o+".acceptedAt",expected:"\
((string & Rule20) | undefined)",value:d.acceptedAt}),Object.keys(d).length===3||e===!1||Object.keys(d).map(t=>{if(["operation","version","id","acceptedAt"].some(s=>t===s))return!0;let r=d[t];return r===
void 0?!0:y(e,{path:o+k(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),x=(d,o=!0)=>typeof d=="object"&&d!==null&&j(d,!0),b,y;return O(d=>{if(x(d)===!1){b=[],y=T(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
6Part2",value:e}))&&S(e,t+"",!0)||y(!0,{path:t+"",expected:"Union6Part2",value:e}))(d,"$input",!0);let o=b.length===0;return o?{success:o,data:d}:{success:o,errors:b,data:d}}return{success:!0,data:d}})})()]},
Union7:{key:"type",tags:["text","reasoning","tool-call","image","tool-result"],exclusive:!0,arms:[(()=>{let j=(d,o=!0)=>d.type==="text"&&typeof d.text=="string"&&Object.keys(d).length===2,S=(d,o,e=!0)=>[
d.type==="text"||y(e,{path:o+".type",expected:'"text"',value:d.type}),typeof d.text=="string"||y(e,{path:o+".text",expected:"string",value:d.text}),Object.keys(d).length===2||e===!1||Object.keys(d).map(
t=>{if(["type","text"].some(s=>t===s))return!0;let r=d[t];return r===void 0?!0:y(e,{path:o+k(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"",
"Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),x=(d,o=!0)=>typeof d=="object"&&d!==null&&j(d,!0),b,y;return O(d=>{if(x(d)===!1){b=[],y=T(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
7Part0",value:e}))&&S(e,t+"",!0)||y(!0,{path:t+"",expected:"Union7Part0",value:e}))(d,"$input",!0);let o=b.length===0;return o?{success:o,data:d}:{success:o,errors:b,data:d}}return{success:!0,data:d}})})(),
(()=>{let j=(d,o=!0)=>d.type==="reasoning"&&typeof d.text=="string"&&Object.keys(d).length===2,S=(d,o,e=!0)=>[d.type==="reasoning"||y(e,{path:o+".type",expected:'"reasoning"',value:d.type}),typeof d.text==
"string"||y(e,{path:o+".text",expected:"string",value:d.text}),Object.keys(d).length===2||e===!1||Object.keys(d).map(t=>{if(["type","text"].some(s=>t===s))return!0;let r=d[t];return r===void 0?!0:y(e,
{path:o+k(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),x=(d,o=!0)=>typeof d=="object"&&d!==null&&j(d,!0),b,y;return O(d=>{if(x(d)===!1){b=[],y=T(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
7Part1",value:e}))&&S(e,t+"",!0)||y(!0,{path:t+"",expected:"Union7Part1",value:e}))(d,"$input",!0);let o=b.length===0;return o?{success:o,data:d}:{success:o,errors:b,data:d}}return{success:!0,data:d}})})(),
(()=>{let j=(d,o=!0)=>d.type==="tool-call"&&typeof d.id=="string"&&typeof d.name=="string"&&typeof d.arguments=="string"&&Object.keys(d).length===4,S=(d,o,e=!0)=>[d.type==="tool-call"||y(e,{path:o+".t\
ype",expected:'"tool-call"',value:d.type}),typeof d.id=="string"||y(e,{path:o+".id",expected:"string",value:d.id}),typeof d.name=="string"||y(e,{path:o+".name",expected:"string",value:d.name}),typeof d.
arguments=="string"||y(e,{path:o+".arguments",expected:"string",value:d.arguments}),Object.keys(d).length===4||e===!1||Object.keys(d).map(t=>{if(["type","id","name","arguments"].some(s=>t===s))return!0;
let r=d[t];return r===void 0?!0:y(e,{path:o+k(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`\

`)})}).every(t=>t)].every(t=>t),x=(d,o=!0)=>typeof d=="object"&&d!==null&&j(d,!0),b,y;return O(d=>{if(x(d)===!1){b=[],y=T(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
7Part2",value:e}))&&S(e,t+"",!0)||y(!0,{path:t+"",expected:"Union7Part2",value:e}))(d,"$input",!0);let o=b.length===0;return o?{success:o,data:d}:{success:o,errors:b,data:d}}return{success:!0,data:d}})})(),
(()=>{let j=(r,s=!0)=>r.type==="image"&&typeof r.attachment=="object"&&r.attachment!==null&&S(r.attachment,s)&&Object.keys(r).length===2,S=(r,s=!0)=>typeof r.attachmentId=="string"&&q(r.attachmentId,1)&&
(r.mediaType==="image/gif"||r.mediaType==="image/jpeg"||r.mediaType==="image/png"||r.mediaType==="image/webp")&&typeof r.bytes=="number"&&Number.isInteger(r.bytes)&&r.bytes>=0&&r.bytes<=9007199254740991&&
typeof r.width=="number"&&Number.isInteger(r.width)&&r.width>=1&&r.width<=9007199254740991&&typeof r.height=="number"&&Number.isInteger(r.height)&&r.height>=1&&r.height<=9007199254740991&&(r.name===void 0||
typeof r.name=="string")&&(r.originalDimensions===void 0||typeof r.originalDimensions=="object"&&r.originalDimensions!==null&&x(r.originalDimensions,s))&&E(r,Pe),x=(r,s=!0)=>typeof r.width=="number"&&
Number.isInteger(r.width)&&r.width>=1&&r.width<=9007199254740991&&typeof r.height=="number"&&Number.isInteger(r.height)&&r.height>=1&&r.height<=9007199254740991&&Object.keys(r).length===2,b=(r,s,a=!0)=>[
r.type==="image"||t(a,{path:s+".type",expected:'"image"',value:r.type}),(typeof r.attachment=="object"&&r.attachment!==null||t(a,{path:s+".attachment",expected:"DshV0Image",value:r.attachment}))&&y(r.
attachment,s+".attachment",a)||t(a,{path:s+".attachment",expected:"DshV0Image",value:r.attachment}),Object.keys(r).length===2||a===!1||Object.keys(r).map(c=>{if(["type","attachment"].some(m=>c===m))return!0;
let n=r[c];return n===void 0?!0:t(a,{path:s+k(c),expected:"undefined",value:n,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`\

`)})}).every(c=>c)].every(c=>c),y=(r,s,a=!0)=>[typeof r.attachmentId=="string"&&(q(r.attachmentId,1)||t(a,{path:s+".attachmentId",expected:"string & Rule5",value:r.attachmentId}))||t(a,{path:s+".attac\
hmentId",expected:"(string & Rule5)",value:r.attachmentId}),r.mediaType==="image/gif"||r.mediaType==="image/jpeg"||r.mediaType==="image/png"||r.mediaType==="image/webp"||t(a,{path:s+".mediaType",expected:'\
("image/gif" | "image/jpeg" | "image/png" | "image/webp")',value:r.mediaType}),typeof r.bytes=="number"&&(Number.isInteger(r.bytes)&&r.bytes>=0&&r.bytes<=9007199254740991||t(a,{path:s+".bytes",expected:"\
number & Rule1",value:r.bytes}))||t(a,{path:s+".bytes",expected:"(number & Rule1)",value:r.bytes}),typeof r.width=="number"&&(Number.isInteger(r.width)&&r.width>=1&&r.width<=9007199254740991||t(a,{path:s+
".width",expected:"number & Rule6",value:r.width}))||t(a,{path:s+".width",expected:"(number & Rule6)",value:r.width}),typeof r.height=="number"&&(Number.isInteger(r.height)&&r.height>=1&&r.height<=9007199254740991||
t(a,{path:s+".height",expected:"number & Rule6",value:r.height}))||t(a,{path:s+".height",expected:"(number & Rule6)",value:r.height}),r.name===void 0||typeof r.name=="string"||t(a,{path:s+".name",expected:"\
(string | undefined)",value:r.name}),r.originalDimensions===void 0||(typeof r.originalDimensions=="object"&&r.originalDimensions!==null||t(a,{path:s+".originalDimensions",expected:"(__type | undefined\
)",value:r.originalDimensions}))&&d(r.originalDimensions,s+".originalDimensions",a)||t(a,{path:s+".originalDimensions",expected:"(__type | undefined)",value:r.originalDimensions}),Object.keys(r).length===
5||a===!1||Object.keys(r).map(c=>{if(["attachmentId","mediaType","bytes","width","height","name","originalDimensions"].some(m=>c===m))return!0;let n=r[c];return n===void 0?!0:t(a,{path:s+k(c),expected:"\
undefined",value:n,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),d=(r,s,a=!0)=>[typeof r.width=="number"&&(Number.isInteger(r.width)&&r.width>=1&&r.width<=9007199254740991||t(a,{path:s+".width",expected:"number & Rule6",value:r.width}))||
t(a,{path:s+".width",expected:"(number & Rule6)",value:r.width}),typeof r.height=="number"&&(Number.isInteger(r.height)&&r.height>=1&&r.height<=9007199254740991||t(a,{path:s+".height",expected:"number\
 & Rule6",value:r.height}))||t(a,{path:s+".height",expected:"(number & Rule6)",value:r.height}),Object.keys(r).length===2||a===!1||Object.keys(r).map(c=>{if(["width","height"].some(m=>c===m))return!0;
let n=r[c];return n===void 0?!0:t(a,{path:s+k(c),expected:"undefined",value:n,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`\

`)})}).every(c=>c)].every(c=>c),o=(r,s=!0)=>typeof r=="object"&&r!==null&&j(r,!0),e,t;return O(r=>{if(o(r)===!1){e=[],t=T(e),((a,c,n=!0)=>(typeof a=="object"&&a!==null||t(!0,{path:c+"",expected:"Union\
7Part3",value:a}))&&b(a,c+"",!0)||t(!0,{path:c+"",expected:"Union7Part3",value:a}))(r,"$input",!0);let s=e.length===0;return s?{success:s,data:r}:{success:s,errors:e,data:r}}return{success:!0,data:r}})})(),
(()=>{let j=(e,t=!0)=>e.type==="tool-result"&&typeof e.toolCallId=="string"&&Array.isArray(e.content)&&e.content.every((r,s)=>typeof r=="object"&&r!==null&&S(r,t))&&(e.isError===void 0||typeof e.isError==
"boolean")&&E(e,F),S=(e,t=!0)=>typeof e.type=="string"&&!1,x=(e,t,r=!0)=>[e.type==="tool-result"||o(r,{path:t+".type",expected:'"tool-result"',value:e.type}),typeof e.toolCallId=="string"||o(r,{path:t+
".toolCallId",expected:"string",value:e.toolCallId}),(Array.isArray(e.content)||o(r,{path:t+".content",expected:"Array<DshV0Block>",value:e.content}))&&e.content.map((s,a)=>(typeof s=="object"&&s!==null||
o(r,{path:t+".content["+a+"]",expected:"DshV0Block",value:s}))&&b(s,t+".content["+a+"]",r)||o(r,{path:t+".content["+a+"]",expected:"DshV0Block",value:s})).every(s=>s)||o(r,{path:t+".content",expected:"\
Array<DshV0Block>",value:e.content}),e.isError===void 0||typeof e.isError=="boolean"||o(r,{path:t+".isError",expected:"(boolean | undefined)",value:e.isError}),Object.keys(e).length===3||r===!1||Object.
keys(e).map(s=>{if(["type","toolCallId","content","isError"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is\
 not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.type=="string"&&o(r,{path:t+".type",expected:"string & Rule15",value:e.type})||o(r,{path:t+".type",expected:"(string & Rule15)",value:e.type}),r===
!1||Object.keys(e).map(s=>(["type"].some(c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r==
"object"&&r!==null||o(!0,{path:s+"",expected:"Union7Part4",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union7Part4",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{success:t,
errors:d,data:e}}return{success:!0,data:e}})})()]},Union8:{key:"kind",tags:["user","model","tool","plugin","agent-instructions","skill-catalog","skill-invocation","goal","coordinator","subagent-report",
"subagent-settled","team-message","session-reference"],exclusive:!1,arms:[(()=>{let j=(d,o=!0)=>d.kind==="user"&&(d.rpcId===void 0||typeof d.rpcId=="string")&&(d.clientTimeZone===void 0||typeof d.clientTimeZone==
"string")&&E(d,_e),S=(d,o,e=!0)=>[d.kind==="user"||y(e,{path:o+".kind",expected:'"user"',value:d.kind}),d.rpcId===void 0||typeof d.rpcId=="string"||y(e,{path:o+".rpcId",expected:"(string | undefined)",
value:d.rpcId}),d.clientTimeZone===void 0||typeof d.clientTimeZone=="string"||y(e,{path:o+".clientTimeZone",expected:"(string | undefined)",value:d.clientTimeZone}),Object.keys(d).length===1||e===!1||
Object.keys(d).map(t=>{if(["kind","rpcId","clientTimeZone"].some(s=>t===s))return!0;let r=d[t];return r===void 0?!0:y(e,{path:o+k(t),expected:"undefined",value:r,description:[`The property \`${t}\` is \
not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),x=(d,o=!0)=>typeof d=="object"&&d!==null&&j(d,!0),b,y;return O(d=>{if(x(d)===!1){b=[],y=T(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
8Part0",value:e}))&&S(e,t+"",!0)||y(!0,{path:t+"",expected:"Union8Part0",value:e}))(d,"$input",!0);let o=b.length===0;return o?{success:o,data:d}:{success:o,errors:b,data:d}}return{success:!0,data:d}})})(),
(()=>{let j=(e,t=!0)=>e.kind==="model"&&typeof e.provider=="string"&&q(e.provider,1)&&typeof e.model=="string"&&q(e.model,1)&&(e.replayState===null||e.replayState===void 0||typeof e.replayState=="stri\
ng"||typeof e.replayState=="number"||typeof e.replayState=="boolean"||Array.isArray(e.replayState)||typeof e.replayState=="object"&&e.replayState!==null&&Array.isArray(e.replayState)===!1&&S(e.replayState,
t))&&E(e,B),S=(e,t=!0)=>!0,x=(e,t,r=!0)=>[e.kind==="model"||o(r,{path:t+".kind",expected:'"model"',value:e.kind}),typeof e.provider=="string"&&(q(e.provider,1)||o(r,{path:t+".provider",expected:"strin\
g & Rule5",value:e.provider}))||o(r,{path:t+".provider",expected:"(string & Rule5)",value:e.provider}),typeof e.model=="string"&&(q(e.model,1)||o(r,{path:t+".model",expected:"string & Rule5",value:e.model}))||
o(r,{path:t+".model",expected:"(string & Rule5)",value:e.model}),e.replayState===null||e.replayState===void 0||typeof e.replayState=="string"||typeof e.replayState=="number"||typeof e.replayState=="bo\
olean"||Array.isArray(e.replayState)||typeof e.replayState=="object"&&e.replayState!==null&&Array.isArray(e.replayState)===!1&&b(e.replayState,t+".replayState",r)||o(r,{path:t+".replayState",expected:"\
(Array<unknown> | __type | boolean | null | number | string | undefined)",value:e.replayState})||o(r,{path:t+".replayState",expected:"(Array<unknown> | __type | boolean | null | number | string | unde\
fined)",value:e.replayState}),Object.keys(e).length===3||r===!1||Object.keys(e).map(s=>{if(["kind","provider","model","replayState"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+
k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[r===!1||Object.keys(e).map(s=>(e[s]===void 0,!0)).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){
d=[],o=T(d),((r,s,a=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union8Part1",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union8Part1",value:r}))(e,"$input",!0);let t=d.length===
0;return t?{success:t,data:e}:{success:t,errors:d,data:e}}return{success:!0,data:e}})})(),(()=>{let j=(d,o=!0)=>d.kind==="tool"&&typeof d.callId=="string"&&q(d.callId,1)&&Object.keys(d).length===2,S=(d,o,e=!0)=>[
d.kind==="tool"||y(e,{path:o+".kind",expected:'"tool"',value:d.kind}),typeof d.callId=="string"&&(q(d.callId,1)||y(e,{path:o+".callId",expected:"string & Rule5",value:d.callId}))||y(e,{path:o+".callId",
expected:"(string & Rule5)",value:d.callId}),Object.keys(d).length===2||e===!1||Object.keys(d).map(t=>{if(["kind","callId"].some(s=>t===s))return!0;let r=d[t];return r===void 0?!0:y(e,{path:o+k(t),expected:"\
undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),x=(d,o=!0)=>typeof d=="object"&&d!==null&&j(d,!0),b,y;return O(d=>{if(x(d)===!1){b=[],y=T(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
8Part2",value:e}))&&S(e,t+"",!0)||y(!0,{path:t+"",expected:"Union8Part2",value:e}))(d,"$input",!0);let o=b.length===0;return o?{success:o,data:d}:{success:o,errors:b,data:d}}return{success:!0,data:d}})})(),
(()=>{let j=(d,o=!0)=>d.kind==="plugin"&&typeof d.plugin=="string"&&!U.has(d.plugin)&&(d.form===void 0||d.form==="catalog"||d.form==="instructions"||d.form==="recall"||d.form==="relay")&&E(d,we),S=(d,o,e=!0)=>[
d.kind==="plugin"||y(e,{path:o+".kind",expected:'"plugin"',value:d.kind}),typeof d.plugin=="string"&&(!U.has(d.plugin)||y(e,{path:o+".plugin",expected:"string & Rule21",value:d.plugin}))||y(e,{path:o+
".plugin",expected:"(string & Rule21)",value:d.plugin}),d.form===void 0||d.form==="catalog"||d.form==="instructions"||d.form==="recall"||d.form==="relay"||y(e,{path:o+".form",expected:'("catalog" | "i\
nstructions" | "recall" | "relay" | undefined)',value:d.form}),Object.keys(d).length===2||e===!1||Object.keys(d).map(t=>{if(["kind","plugin","form"].some(s=>t===s))return!0;let r=d[t];return r===void 0?
!0:y(e,{path:o+k(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),x=(d,o=!0)=>typeof d=="object"&&d!==null&&j(d,!0),b,y;return O(d=>{if(x(d)===!1){b=[],y=T(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
8Part3",value:e}))&&S(e,t+"",!0)||y(!0,{path:t+"",expected:"Union8Part3",value:e}))(d,"$input",!0);let o=b.length===0;return o?{success:o,data:d}:{success:o,errors:b,data:d}}return{success:!0,data:d}})})(),
(()=>{let j=(d,o=!0)=>d.kind==="plugin"&&typeof d.plugin=="string"&&!U.has(d.plugin)&&d.form==="notice"&&typeof d.summary=="string"&&Object.keys(d).length===4,S=(d,o,e=!0)=>[d.kind==="plugin"||y(e,{path:o+
".kind",expected:'"plugin"',value:d.kind}),typeof d.plugin=="string"&&(!U.has(d.plugin)||y(e,{path:o+".plugin",expected:"string & Rule21",value:d.plugin}))||y(e,{path:o+".plugin",expected:"(string & R\
ule21)",value:d.plugin}),d.form==="notice"||y(e,{path:o+".form",expected:'"notice"',value:d.form}),typeof d.summary=="string"||y(e,{path:o+".summary",expected:"string",value:d.summary}),Object.keys(d).
length===4||e===!1||Object.keys(d).map(t=>{if(["kind","plugin","form","summary"].some(s=>t===s))return!0;let r=d[t];return r===void 0?!0:y(e,{path:o+k(t),expected:"undefined",value:r,description:[`The\
 property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),x=(d,o=!0)=>typeof d=="object"&&d!==null&&j(d,!0),b,y;return O(d=>{if(x(d)===!1){b=[],y=T(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
8Part4",value:e}))&&S(e,t+"",!0)||y(!0,{path:t+"",expected:"Union8Part4",value:e}))(d,"$input",!0);let o=b.length===0;return o?{success:o,data:d}:{success:o,errors:b,data:d}}return{success:!0,data:d}})})(),
(()=>{let j=(e,t=!0)=>e.kind==="plugin"&&typeof e.plugin=="string"&&!U.has(e.plugin)&&e.form==="snapshot"&&Array.isArray(e.sections)&&e.sections.every((r,s)=>typeof r=="object"&&r!==null&&S(r,t))&&Object.
keys(e).length===4,S=(e,t=!0)=>typeof e.name=="string"&&typeof e.text=="string"&&Object.keys(e).length===2,x=(e,t,r=!0)=>[e.kind==="plugin"||o(r,{path:t+".kind",expected:'"plugin"',value:e.kind}),typeof e.
plugin=="string"&&(!U.has(e.plugin)||o(r,{path:t+".plugin",expected:"string & Rule21",value:e.plugin}))||o(r,{path:t+".plugin",expected:"(string & Rule21)",value:e.plugin}),e.form==="snapshot"||o(r,{path:t+
".form",expected:'"snapshot"',value:e.form}),(Array.isArray(e.sections)||o(r,{path:t+".sections",expected:"DshV0Sections",value:e.sections}))&&e.sections.map((s,a)=>(typeof s=="object"&&s!==null||o(r,
{path:t+".sections["+a+"]",expected:"__type",value:s}))&&b(s,t+".sections["+a+"]",r)||o(r,{path:t+".sections["+a+"]",expected:"__type",value:s})).every(s=>s)||o(r,{path:t+".sections",expected:"DshV0Se\
ctions",value:e.sections}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["kind","plugin","form","sections"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"\
undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.name=="string"||o(r,{path:t+".name",expected:"string",value:e.name}),typeof e.text=="string"||o(r,{path:t+".text",expected:"string",value:e.text}),
Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["name","text"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The pro\
perty \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
8Part5",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union8Part5",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{success:t,errors:d,data:e}}return{success:!0,data:e}})})(),
(()=>{let j=(d,o=!0)=>d.kind==="plugin"&&d.plugin==="compact"&&typeof d.compactionId=="string"&&(d.sourceCommandId===void 0||typeof d.sourceCommandId=="string")&&(d.form===void 0||d.form==="catalog"||
d.form==="instructions"||d.form==="recall"||d.form==="relay")&&E(d,$e),S=(d,o,e=!0)=>[d.kind==="plugin"||y(e,{path:o+".kind",expected:'"plugin"',value:d.kind}),d.plugin==="compact"||y(e,{path:o+".plug\
in",expected:'"compact"',value:d.plugin}),typeof d.compactionId=="string"||y(e,{path:o+".compactionId",expected:"string",value:d.compactionId}),d.sourceCommandId===void 0||typeof d.sourceCommandId=="s\
tring"||y(e,{path:o+".sourceCommandId",expected:"(string | undefined)",value:d.sourceCommandId}),d.form===void 0||d.form==="catalog"||d.form==="instructions"||d.form==="recall"||d.form==="relay"||y(e,
{path:o+".form",expected:'("catalog" | "instructions" | "recall" | "relay" | undefined)',value:d.form}),Object.keys(d).length===3||e===!1||Object.keys(d).map(t=>{if(["kind","plugin","compactionId","so\
urceCommandId","form"].some(s=>t===s))return!0;let r=d[t];return r===void 0?!0:y(e,{path:o+k(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"",
"Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),x=(d,o=!0)=>typeof d=="object"&&d!==null&&j(d,!0),b,y;return O(d=>{if(x(d)===!1){b=[],y=T(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
8Part6",value:e}))&&S(e,t+"",!0)||y(!0,{path:t+"",expected:"Union8Part6",value:e}))(d,"$input",!0);let o=b.length===0;return o?{success:o,data:d}:{success:o,errors:b,data:d}}return{success:!0,data:d}})})(),
(()=>{let j=(d,o=!0)=>d.kind==="plugin"&&d.plugin==="compact"&&typeof d.compactionId=="string"&&(d.sourceCommandId===void 0||typeof d.sourceCommandId=="string")&&d.form==="notice"&&typeof d.summary=="\
string"&&E(d,De),S=(d,o,e=!0)=>[d.kind==="plugin"||y(e,{path:o+".kind",expected:'"plugin"',value:d.kind}),d.plugin==="compact"||y(e,{path:o+".plugin",expected:'"compact"',value:d.plugin}),typeof d.compactionId==
"string"||y(e,{path:o+".compactionId",expected:"string",value:d.compactionId}),d.sourceCommandId===void 0||typeof d.sourceCommandId=="string"||y(e,{path:o+".sourceCommandId",expected:"(string | undefi\
ned)",value:d.sourceCommandId}),d.form==="notice"||y(e,{path:o+".form",expected:'"notice"',value:d.form}),typeof d.summary=="string"||y(e,{path:o+".summary",expected:"string",value:d.summary}),Object.
keys(d).length===5||e===!1||Object.keys(d).map(t=>{if(["kind","plugin","compactionId","sourceCommandId","form","summary"].some(s=>t===s))return!0;let r=d[t];return r===void 0?!0:y(e,{path:o+k(t),expected:"\
undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),x=(d,o=!0)=>typeof d=="object"&&d!==null&&j(d,!0),b,y;return O(d=>{if(x(d)===!1){b=[],y=T(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
8Part7",value:e}))&&S(e,t+"",!0)||y(!0,{path:t+"",expected:"Union8Part7",value:e}))(d,"$input",!0);let o=b.length===0;return o?{success:o,data:d}:{success:o,errors:b,data:d}}return{success:!0,data:d}})})(),
(()=>{let j=(e,t=!0)=>e.kind==="plugin"&&e.plugin==="compact"&&typeof e.compactionId=="string"&&(e.sourceCommandId===void 0||typeof e.sourceCommandId=="string")&&e.form==="snapshot"&&Array.isArray(e.sections)&&
e.sections.every((r,s)=>typeof r=="object"&&r!==null&&S(r,t))&&E(e,Ue),S=(e,t=!0)=>typeof e.name=="string"&&typeof e.text=="string"&&Object.keys(e).length===2,x=(e,t,r=!0)=>[e.kind==="plugin"||o(r,{path:t+
".kind",expected:'"plugin"',value:e.kind}),e.plugin==="compact"||o(r,{path:t+".plugin",expected:'"compact"',value:e.plugin}),typeof e.compactionId=="string"||o(r,{path:t+".compactionId",expected:"stri\
ng",value:e.compactionId}),e.sourceCommandId===void 0||typeof e.sourceCommandId=="string"||o(r,{path:t+".sourceCommandId",expected:"(string | undefined)",value:e.sourceCommandId}),e.form==="snapshot"||
o(r,{path:t+".form",expected:'"snapshot"',value:e.form}),(Array.isArray(e.sections)||o(r,{path:t+".sections",expected:"DshV0Sections",value:e.sections}))&&e.sections.map((s,a)=>(typeof s=="object"&&s!==
null||o(r,{path:t+".sections["+a+"]",expected:"__type",value:s}))&&b(s,t+".sections["+a+"]",r)||o(r,{path:t+".sections["+a+"]",expected:"__type",value:s})).every(s=>s)||o(r,{path:t+".sections",expected:"\
DshV0Sections",value:e.sections}),Object.keys(e).length===5||r===!1||Object.keys(e).map(s=>{if(["kind","plugin","compactionId","sourceCommandId","form","sections"].some(c=>s===c))return!0;let a=e[s];return a===
void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.name=="string"||o(r,{path:t+".name",expected:"string",value:e.name}),typeof e.text=="string"||o(r,{path:t+".text",expected:"string",value:e.text}),
Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["name","text"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The pro\
perty \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
8Part8",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union8Part8",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{success:t,errors:d,data:e}}return{success:!0,data:e}})})(),
(()=>{let j=(e,t=!0)=>e.kind==="agent-instructions"&&e.form==="instructions"&&Array.isArray(e.changes)&&e.changes.every((r,s)=>typeof r=="object"&&r!==null&&S(r,t))&&(e.baseline===void 0||e.baseline===
!0)&&(e.baselineIdentity===void 0||typeof e.baselineIdentity=="string")&&E(e,Ve),S=(e,t=!0)=>(e.action==="remove"||e.action==="replace"||e.action==="set")&&typeof e.scope=="string"&&typeof e.path=="st\
ring"&&(e.digest===void 0||typeof e.digest=="string")&&E(e,Ce),x=(e,t,r=!0)=>[e.kind==="agent-instructions"||o(r,{path:t+".kind",expected:'"agent-instructions"',value:e.kind}),e.form==="instructions"||
o(r,{path:t+".form",expected:'"instructions"',value:e.form}),(Array.isArray(e.changes)||o(r,{path:t+".changes",expected:"Array<__type>",value:e.changes}))&&e.changes.map((s,a)=>(typeof s=="object"&&s!==
null||o(r,{path:t+".changes["+a+"]",expected:"__type",value:s}))&&b(s,t+".changes["+a+"]",r)||o(r,{path:t+".changes["+a+"]",expected:"__type",value:s})).every(s=>s)||o(r,{path:t+".changes",expected:"A\
rray<__type>",value:e.changes}),e.baseline===void 0||e.baseline===!0||o(r,{path:t+".baseline",expected:"(true | undefined)",value:e.baseline}),e.baselineIdentity===void 0||typeof e.baselineIdentity=="\
string"||o(r,{path:t+".baselineIdentity",expected:"(string | undefined)",value:e.baselineIdentity}),Object.keys(e).length===3||r===!1||Object.keys(e).map(s=>{if(["kind","form","changes","baseline","ba\
selineIdentity"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Pleas\
e remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[e.action==="remove"||e.action==="replace"||e.action==="set"||o(r,{path:t+".action",expected:'("remove" | "replace" | "set")',value:e.action}),typeof e.scope==
"string"||o(r,{path:t+".scope",expected:"string",value:e.scope}),typeof e.path=="string"||o(r,{path:t+".path",expected:"string",value:e.path}),e.digest===void 0||typeof e.digest=="string"||o(r,{path:t+
".digest",expected:"(string | undefined)",value:e.digest}),Object.keys(e).length===3||r===!1||Object.keys(e).map(s=>{if(["action","scope","path","digest"].some(c=>s===c))return!0;let a=e[s];return a===
void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
8Part9",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union8Part9",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{success:t,errors:d,data:e}}return{success:!0,data:e}})})(),
(()=>{let j=(e,t=!0)=>e.kind==="skill-catalog"&&e.form==="catalog"&&Array.isArray(e.entries)&&e.entries.every((r,s)=>typeof r=="object"&&r!==null&&S(r,t))&&(e.update===void 0||e.update===!0)&&E(e,Me),
S=(e,t=!0)=>typeof e.name=="string"&&typeof e.description=="string"&&Object.keys(e).length===2,x=(e,t,r=!0)=>[e.kind==="skill-catalog"||o(r,{path:t+".kind",expected:'"skill-catalog"',value:e.kind}),e.
form==="catalog"||o(r,{path:t+".form",expected:'"catalog"',value:e.form}),(Array.isArray(e.entries)||o(r,{path:t+".entries",expected:"Array<__type>",value:e.entries}))&&e.entries.map((s,a)=>(typeof s==
"object"&&s!==null||o(r,{path:t+".entries["+a+"]",expected:"__type",value:s}))&&b(s,t+".entries["+a+"]",r)||o(r,{path:t+".entries["+a+"]",expected:"__type",value:s})).every(s=>s)||o(r,{path:t+".entrie\
s",expected:"Array<__type>",value:e.entries}),e.update===void 0||e.update===!0||o(r,{path:t+".update",expected:"(true | undefined)",value:e.update}),Object.keys(e).length===3||r===!1||Object.keys(e).map(
s=>{if(["kind","form","entries","update"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the\
 object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.name=="string"||o(r,{path:t+".name",expected:"string",value:e.name}),typeof e.description=="string"||o(r,{path:t+".description",expected:"string",
value:e.description}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["name","description"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",
value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
8Part10",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union8Part10",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{success:t,errors:d,data:e}}return{success:!0,data:e}})})(),
(()=>{let j=(d,o=!0)=>d.kind==="skill-invocation"&&d.form==="instructions"&&typeof d.name=="string"&&Object.keys(d).length===3,S=(d,o,e=!0)=>[d.kind==="skill-invocation"||y(e,{path:o+".kind",expected:'\
"skill-invocation"',value:d.kind}),d.form==="instructions"||y(e,{path:o+".form",expected:'"instructions"',value:d.form}),typeof d.name=="string"||y(e,{path:o+".name",expected:"string",value:d.name}),Object.
keys(d).length===3||e===!1||Object.keys(d).map(t=>{if(["kind","form","name"].some(s=>t===s))return!0;let r=d[t];return r===void 0?!0:y(e,{path:o+k(t),expected:"undefined",value:r,description:[`The pro\
perty \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),x=(d,o=!0)=>typeof d=="object"&&d!==null&&j(d,!0),b,y;return O(d=>{if(x(d)===!1){b=[],y=T(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
8Part11",value:e}))&&S(e,t+"",!0)||y(!0,{path:t+"",expected:"Union8Part11",value:e}))(d,"$input",!0);let o=b.length===0;return o?{success:o,data:d}:{success:o,errors:b,data:d}}return{success:!0,data:d}})})(),
(()=>{let j=(d,o=!0)=>d.kind==="goal"&&typeof d.goalId=="string"&&typeof d.revision=="number"&&Number.isInteger(d.revision)&&d.revision>=1&&d.revision<=9007199254740991&&typeof d.round=="number"&&Number.
isInteger(d.round)&&d.round>=1&&d.round<=9007199254740991&&Object.keys(d).length===4,S=(d,o,e=!0)=>[d.kind==="goal"||y(e,{path:o+".kind",expected:'"goal"',value:d.kind}),typeof d.goalId=="string"||y(e,
{path:o+".goalId",expected:"string",value:d.goalId}),typeof d.revision=="number"&&(Number.isInteger(d.revision)&&d.revision>=1&&d.revision<=9007199254740991||y(e,{path:o+".revision",expected:"number &\
 Rule6",value:d.revision}))||y(e,{path:o+".revision",expected:"(number & Rule6)",value:d.revision}),typeof d.round=="number"&&(Number.isInteger(d.round)&&d.round>=1&&d.round<=9007199254740991||y(e,{path:o+
".round",expected:"number & Rule6",value:d.round}))||y(e,{path:o+".round",expected:"(number & Rule6)",value:d.round}),Object.keys(d).length===4||e===!1||Object.keys(d).map(t=>{if(["kind","goalId","rev\
ision","round"].some(s=>t===s))return!0;let r=d[t];return r===void 0?!0:y(e,{path:o+k(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please\
 remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),x=(d,o=!0)=>typeof d=="object"&&d!==null&&j(d,!0),b,y;return O(d=>{if(x(d)===!1){b=[],y=T(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
8Part12",value:e}))&&S(e,t+"",!0)||y(!0,{path:t+"",expected:"Union8Part12",value:e}))(d,"$input",!0);let o=b.length===0;return o?{success:o,data:d}:{success:o,errors:b,data:d}}return{success:!0,data:d}})})(),
(()=>{let j=(d,o=!0)=>(d.kind==="coordinator"||d.kind==="subagent-report")&&d.form==="relay"&&typeof d.senderSessionId=="string"&&Object.keys(d).length===3,S=(d,o,e=!0)=>[d.kind==="coordinator"||d.kind===
"subagent-report"||y(e,{path:o+".kind",expected:'("coordinator" | "subagent-report")',value:d.kind}),d.form==="relay"||y(e,{path:o+".form",expected:'"relay"',value:d.form}),typeof d.senderSessionId=="\
string"||y(e,{path:o+".senderSessionId",expected:"string",value:d.senderSessionId}),Object.keys(d).length===3||e===!1||Object.keys(d).map(t=>{if(["kind","form","senderSessionId"].some(s=>t===s))return!0;
let r=d[t];return r===void 0?!0:y(e,{path:o+k(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`\

`)})}).every(t=>t)].every(t=>t),x=(d,o=!0)=>typeof d=="object"&&d!==null&&j(d,!0),b,y;return O(d=>{if(x(d)===!1){b=[],y=T(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
8Part13",value:e}))&&S(e,t+"",!0)||y(!0,{path:t+"",expected:"Union8Part13",value:e}))(d,"$input",!0);let o=b.length===0;return o?{success:o,data:d}:{success:o,errors:b,data:d}}return{success:!0,data:d}})})(),
(()=>{let j=(d,o=!0)=>d.kind==="subagent-settled"&&d.form==="notice"&&typeof d.summary=="string"&&typeof d.senderSessionId=="string"&&Object.keys(d).length===4,S=(d,o,e=!0)=>[d.kind==="subagent-settle\
d"||y(e,{path:o+".kind",expected:'"subagent-settled"',value:d.kind}),d.form==="notice"||y(e,{path:o+".form",expected:'"notice"',value:d.form}),typeof d.summary=="string"||y(e,{path:o+".summary",expected:"\
string",value:d.summary}),typeof d.senderSessionId=="string"||y(e,{path:o+".senderSessionId",expected:"string",value:d.senderSessionId}),Object.keys(d).length===4||e===!1||Object.keys(d).map(t=>{if(["\
kind","form","summary","senderSessionId"].some(s=>t===s))return!0;let r=d[t];return r===void 0?!0:y(e,{path:o+k(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the\
 object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),x=(d,o=!0)=>typeof d=="object"&&d!==null&&j(d,!0),b,y;return O(d=>{if(x(d)===!1){b=[],y=T(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
8Part14",value:e}))&&S(e,t+"",!0)||y(!0,{path:t+"",expected:"Union8Part14",value:e}))(d,"$input",!0);let o=b.length===0;return o?{success:o,data:d}:{success:o,errors:b,data:d}}return{success:!0,data:d}})})(),
(()=>{let j=(d,o=!0)=>d.kind==="team-message"&&typeof d.teamId=="string"&&typeof d.messageId=="string"&&typeof d.senderId=="string"&&typeof d.senderName=="string"&&Object.keys(d).length===5,S=(d,o,e=!0)=>[
d.kind==="team-message"||y(e,{path:o+".kind",expected:'"team-message"',value:d.kind}),typeof d.teamId=="string"||y(e,{path:o+".teamId",expected:"string",value:d.teamId}),typeof d.messageId=="string"||
y(e,{path:o+".messageId",expected:"string",value:d.messageId}),typeof d.senderId=="string"||y(e,{path:o+".senderId",expected:"string",value:d.senderId}),typeof d.senderName=="string"||y(e,{path:o+".se\
nderName",expected:"string",value:d.senderName}),Object.keys(d).length===5||e===!1||Object.keys(d).map(t=>{if(["kind","teamId","messageId","senderId","senderName"].some(s=>t===s))return!0;let r=d[t];return r===
void 0?!0:y(e,{path:o+k(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),x=(d,o=!0)=>typeof d=="object"&&d!==null&&j(d,!0),b,y;return O(d=>{if(x(d)===!1){b=[],y=T(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
8Part15",value:e}))&&S(e,t+"",!0)||y(!0,{path:t+"",expected:"Union8Part15",value:e}))(d,"$input",!0);let o=b.length===0;return o?{success:o,data:d}:{success:o,errors:b,data:d}}return{success:!0,data:d}})})(),
(()=>{let j=(e,t=!0)=>e.kind==="session-reference"&&e.form==="recall"&&e.version===1&&Array.isArray(e.references)&&e.references.every((r,s)=>typeof r=="object"&&r!==null&&S(r,t))&&Object.keys(e).length===
4,S=(e,t=!0)=>typeof e.sessionId=="string"&&typeof e.label=="string"&&(e.capturedThroughSeq===null||typeof e.capturedThroughSeq=="number"&&Number.isInteger(e.capturedThroughSeq)&&e.capturedThroughSeq>=
0&&e.capturedThroughSeq<=9007199254740991)&&typeof e.compacted=="boolean"&&typeof e.originalMessages=="number"&&Number.isInteger(e.originalMessages)&&e.originalMessages>=0&&e.originalMessages<=9007199254740991&&
typeof e.retainedMessages=="number"&&Number.isInteger(e.retainedMessages)&&e.retainedMessages>=0&&e.retainedMessages<=9007199254740991&&typeof e.omittedMessages=="number"&&Number.isInteger(e.omittedMessages)&&
e.omittedMessages>=0&&e.omittedMessages<=9007199254740991&&typeof e.omittedBytes=="number"&&Number.isInteger(e.omittedBytes)&&e.omittedBytes>=0&&e.omittedBytes<=9007199254740991&&typeof e.truncated=="\
boolean"&&typeof e.inputIndex=="number"&&Number.isInteger(e.inputIndex)&&e.inputIndex>=0&&e.inputIndex<=9007199254740991&&Object.keys(e).length===10,x=(e,t,r=!0)=>[e.kind==="session-reference"||o(r,{path:t+
".kind",expected:'"session-reference"',value:e.kind}),e.form==="recall"||o(r,{path:t+".form",expected:'"recall"',value:e.form}),e.version===1||o(r,{path:t+".version",expected:"1",value:e.version}),(Array.
isArray(e.references)||o(r,{path:t+".references",expected:"Array<__type>",value:e.references}))&&e.references.map((s,a)=>(typeof s=="object"&&s!==null||o(r,{path:t+".references["+a+"]",expected:"__typ\
e",value:s}))&&b(s,t+".references["+a+"]",r)||o(r,{path:t+".references["+a+"]",expected:"__type",value:s})).every(s=>s)||o(r,{path:t+".references",expected:"Array<__type>",value:e.references}),Object.
keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["kind","form","version","references"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[
`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.sessionId=="string"||o(r,{path:t+".sessionId",expected:"string",value:e.sessionId}),typeof e.label=="string"||o(r,{path:t+".label",expected:"str\
ing",value:e.label}),e.capturedThroughSeq===null||typeof e.capturedThroughSeq=="number"&&(Number.isInteger(e.capturedThroughSeq)&&e.capturedThroughSeq>=0&&e.capturedThroughSeq<=9007199254740991||o(r,{
path:t+".capturedThroughSeq",expected:"number & Rule1",value:e.capturedThroughSeq}))||o(r,{path:t+".capturedThroughSeq",expected:"((number & Rule1) | null)",value:e.capturedThroughSeq}),typeof e.compacted==
"boolean"||o(r,{path:t+".compacted",expected:"boolean",value:e.compacted}),typeof e.originalMessages=="number"&&(Number.isInteger(e.originalMessages)&&e.originalMessages>=0&&e.originalMessages<=9007199254740991||
o(r,{path:t+".originalMessages",expected:"number & Rule1",value:e.originalMessages}))||o(r,{path:t+".originalMessages",expected:"(number & Rule1)",value:e.originalMessages}),typeof e.retainedMessages==
"number"&&(Number.isInteger(e.retainedMessages)&&e.retainedMessages>=0&&e.retainedMessages<=9007199254740991||o(r,{path:t+".retainedMessages",expected:"number & Rule1",value:e.retainedMessages}))||o(r,
{path:t+".retainedMessages",expected:"(number & Rule1)",value:e.retainedMessages}),typeof e.omittedMessages=="number"&&(Number.isInteger(e.omittedMessages)&&e.omittedMessages>=0&&e.omittedMessages<=9007199254740991||
o(r,{path:t+".omittedMessages",expected:"number & Rule1",value:e.omittedMessages}))||o(r,{path:t+".omittedMessages",expected:"(number & Rule1)",value:e.omittedMessages}),typeof e.omittedBytes=="number"&&
(Number.isInteger(e.omittedBytes)&&e.omittedBytes>=0&&e.omittedBytes<=9007199254740991||o(r,{path:t+".omittedBytes",expected:"number & Rule1",value:e.omittedBytes}))||o(r,{path:t+".omittedBytes",expected:"\
(number & Rule1)",value:e.omittedBytes}),typeof e.truncated=="boolean"||o(r,{path:t+".truncated",expected:"boolean",value:e.truncated}),typeof e.inputIndex=="number"&&(Number.isInteger(e.inputIndex)&&
e.inputIndex>=0&&e.inputIndex<=9007199254740991||o(r,{path:t+".inputIndex",expected:"number & Rule1",value:e.inputIndex}))||o(r,{path:t+".inputIndex",expected:"(number & Rule1)",value:e.inputIndex}),Object.
keys(e).length===10||r===!1||Object.keys(e).map(s=>{if(["sessionId","label","capturedThroughSeq","compacted","originalMessages","retainedMessages","omittedMessages","omittedBytes","truncated","inputIn\
dex"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove th\
e property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
8Part16",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union8Part16",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{success:t,errors:d,data:e}}return{success:!0,data:e}})})()]},
Union9:{key:"type",tags:["block-start","text-delta","reasoning-delta","tool-call-delta","block-end","usage","finish"],exclusive:!0,arms:[(()=>{let j=(d,o=!0)=>d.type==="block-start"&&typeof d.index=="\
number"&&Number.isInteger(d.index)&&d.index>=0&&d.index<=9007199254740991&&(d.blockType==="image"||d.blockType==="reasoning"||d.blockType==="text"||d.blockType==="tool-call"||d.blockType==="tool-resul\
t")&&Object.keys(d).length===3,S=(d,o,e=!0)=>[d.type==="block-start"||y(e,{path:o+".type",expected:'"block-start"',value:d.type}),typeof d.index=="number"&&(Number.isInteger(d.index)&&d.index>=0&&d.index<=
9007199254740991||y(e,{path:o+".index",expected:"number & Rule1",value:d.index}))||y(e,{path:o+".index",expected:"(number & Rule1)",value:d.index}),d.blockType==="image"||d.blockType==="reasoning"||d.
blockType==="text"||d.blockType==="tool-call"||d.blockType==="tool-result"||y(e,{path:o+".blockType",expected:'("image" | "reasoning" | "text" | "tool-call" | "tool-result")',value:d.blockType}),Object.
keys(d).length===3||e===!1||Object.keys(d).map(t=>{if(["type","index","blockType"].some(s=>t===s))return!0;let r=d[t];return r===void 0?!0:y(e,{path:o+k(t),expected:"undefined",value:r,description:[`T\
he property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),x=(d,o=!0)=>typeof d=="object"&&d!==null&&j(d,!0),b,y;return O(d=>{if(x(d)===!1){b=[],y=T(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
9Part0",value:e}))&&S(e,t+"",!0)||y(!0,{path:t+"",expected:"Union9Part0",value:e}))(d,"$input",!0);let o=b.length===0;return o?{success:o,data:d}:{success:o,errors:b,data:d}}return{success:!0,data:d}})})(),
(()=>{let j=(d,o=!0)=>(d.type==="reasoning-delta"||d.type==="text-delta")&&typeof d.index=="number"&&Number.isInteger(d.index)&&d.index>=0&&d.index<=9007199254740991&&typeof d.text=="string"&&Object.keys(
d).length===3,S=(d,o,e=!0)=>[d.type==="reasoning-delta"||d.type==="text-delta"||y(e,{path:o+".type",expected:'("reasoning-delta" | "text-delta")',value:d.type}),typeof d.index=="number"&&(Number.isInteger(
d.index)&&d.index>=0&&d.index<=9007199254740991||y(e,{path:o+".index",expected:"number & Rule1",value:d.index}))||y(e,{path:o+".index",expected:"(number & Rule1)",value:d.index}),typeof d.text=="strin\
g"||y(e,{path:o+".text",expected:"string",value:d.text}),Object.keys(d).length===3||e===!1||Object.keys(d).map(t=>{if(["type","index","text"].some(s=>t===s))return!0;let r=d[t];return r===void 0?!0:y(
e,{path:o+k(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),x=(d,o=!0)=>typeof d=="object"&&d!==null&&j(d,!0),b,y;return O(d=>{if(x(d)===!1){b=[],y=T(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
9Part1",value:e}))&&S(e,t+"",!0)||y(!0,{path:t+"",expected:"Union9Part1",value:e}))(d,"$input",!0);let o=b.length===0;return o?{success:o,data:d}:{success:o,errors:b,data:d}}return{success:!0,data:d}})})(),
(()=>{let j=(d,o=!0)=>d.type==="tool-call-delta"&&typeof d.index=="number"&&Number.isInteger(d.index)&&d.index>=0&&d.index<=9007199254740991&&typeof d.id=="string"&&(d.name===void 0||typeof d.name=="s\
tring")&&typeof d.argumentsDelta=="string"&&E(d,We),S=(d,o,e=!0)=>[d.type==="tool-call-delta"||y(e,{path:o+".type",expected:'"tool-call-delta"',value:d.type}),typeof d.index=="number"&&(Number.isInteger(
d.index)&&d.index>=0&&d.index<=9007199254740991||y(e,{path:o+".index",expected:"number & Rule1",value:d.index}))||y(e,{path:o+".index",expected:"(number & Rule1)",value:d.index}),typeof d.id=="string"||
y(e,{path:o+".id",expected:"string",value:d.id}),d.name===void 0||typeof d.name=="string"||y(e,{path:o+".name",expected:"(string | undefined)",value:d.name}),typeof d.argumentsDelta=="string"||y(e,{path:o+
".argumentsDelta",expected:"string",value:d.argumentsDelta}),Object.keys(d).length===4||e===!1||Object.keys(d).map(t=>{if(["type","index","id","name","argumentsDelta"].some(s=>t===s))return!0;let r=d[t];
return r===void 0?!0:y(e,{path:o+k(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),x=(d,o=!0)=>typeof d=="object"&&d!==null&&j(d,!0),b,y;return O(d=>{if(x(d)===!1){b=[],y=T(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
9Part2",value:e}))&&S(e,t+"",!0)||y(!0,{path:t+"",expected:"Union9Part2",value:e}))(d,"$input",!0);let o=b.length===0;return o?{success:o,data:d}:{success:o,errors:b,data:d}}return{success:!0,data:d}})})(),
(()=>{let j=(e,t=!0)=>e.type==="block-end"&&typeof e.index=="number"&&Number.isInteger(e.index)&&e.index>=0&&e.index<=9007199254740991&&typeof e.block=="object"&&e.block!==null&&S(e.block,t)&&Object.keys(
e).length===3,S=(e,t=!0)=>typeof e.type=="string"&&!1,x=(e,t,r=!0)=>[e.type==="block-end"||o(r,{path:t+".type",expected:'"block-end"',value:e.type}),typeof e.index=="number"&&(Number.isInteger(e.index)&&
e.index>=0&&e.index<=9007199254740991||o(r,{path:t+".index",expected:"number & Rule1",value:e.index}))||o(r,{path:t+".index",expected:"(number & Rule1)",value:e.index}),(typeof e.block=="object"&&e.block!==
null||o(r,{path:t+".block",expected:"DshV0Block",value:e.block}))&&b(e.block,t+".block",r)||o(r,{path:t+".block",expected:"DshV0Block",value:e.block}),Object.keys(e).length===3||r===!1||Object.keys(e).
map(s=>{if(["type","index","block"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the objec\
t type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.type=="string"&&o(r,{path:t+".type",expected:"string & Rule15",value:e.type})||o(r,{path:t+".type",expected:"(string & Rule15)",value:e.type}),r===
!1||Object.keys(e).map(s=>(["type"].some(c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r==
"object"&&r!==null||o(!0,{path:s+"",expected:"Union9Part3",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union9Part3",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{success:t,
errors:d,data:e}}return{success:!0,data:e}})})(),(()=>{let j=(e,t=!0)=>e.type==="usage"&&typeof e.usage=="object"&&e.usage!==null&&S(e.usage,t)&&Object.keys(e).length===2,S=(e,t=!0)=>typeof e.inputTokens==
"number"&&Number.isInteger(e.inputTokens)&&e.inputTokens>=0&&e.inputTokens<=9007199254740991&&typeof e.outputTokens=="number"&&Number.isInteger(e.outputTokens)&&e.outputTokens>=0&&e.outputTokens<=9007199254740991&&
(e.cacheReadTokens===void 0||typeof e.cacheReadTokens=="number"&&Number.isInteger(e.cacheReadTokens)&&e.cacheReadTokens>=0&&e.cacheReadTokens<=9007199254740991)&&(e.cacheWriteTokens===void 0||typeof e.
cacheWriteTokens=="number"&&Number.isInteger(e.cacheWriteTokens)&&e.cacheWriteTokens>=0&&e.cacheWriteTokens<=9007199254740991)&&(e.reasoningTokens===void 0||typeof e.reasoningTokens=="number"&&Number.
isInteger(e.reasoningTokens)&&e.reasoningTokens>=0&&e.reasoningTokens<=9007199254740991)&&E(e,V),x=(e,t,r=!0)=>[e.type==="usage"||o(r,{path:t+".type",expected:'"usage"',value:e.type}),(typeof e.usage==
"object"&&e.usage!==null||o(r,{path:t+".usage",expected:"DshV0Usage",value:e.usage}))&&b(e.usage,t+".usage",r)||o(r,{path:t+".usage",expected:"DshV0Usage",value:e.usage}),Object.keys(e).length===2||r===
!1||Object.keys(e).map(s=>{if(["type","usage"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined i\
n the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.inputTokens=="number"&&(Number.isInteger(e.inputTokens)&&e.inputTokens>=0&&e.inputTokens<=9007199254740991||o(r,{path:t+".inputTokens",expected:"\
number & Rule1",value:e.inputTokens}))||o(r,{path:t+".inputTokens",expected:"(number & Rule1)",value:e.inputTokens}),typeof e.outputTokens=="number"&&(Number.isInteger(e.outputTokens)&&e.outputTokens>=
0&&e.outputTokens<=9007199254740991||o(r,{path:t+".outputTokens",expected:"number & Rule1",value:e.outputTokens}))||o(r,{path:t+".outputTokens",expected:"(number & Rule1)",value:e.outputTokens}),e.cacheReadTokens===
void 0||typeof e.cacheReadTokens=="number"&&(Number.isInteger(e.cacheReadTokens)&&e.cacheReadTokens>=0&&e.cacheReadTokens<=9007199254740991||o(r,{path:t+".cacheReadTokens",expected:"number & Rule1",value:e.
cacheReadTokens}))||o(r,{path:t+".cacheReadTokens",expected:"((number & Rule1) | undefined)",value:e.cacheReadTokens}),e.cacheWriteTokens===void 0||typeof e.cacheWriteTokens=="number"&&(Number.isInteger(
e.cacheWriteTokens)&&e.cacheWriteTokens>=0&&e.cacheWriteTokens<=9007199254740991||o(r,{path:t+".cacheWriteTokens",expected:"number & Rule1",value:e.cacheWriteTokens}))||o(r,{path:t+".cacheWriteTokens",
expected:"((number & Rule1) | undefined)",value:e.cacheWriteTokens}),e.reasoningTokens===void 0||typeof e.reasoningTokens=="number"&&(Number.isInteger(e.reasoningTokens)&&e.reasoningTokens>=0&&e.reasoningTokens<=
9007199254740991||o(r,{path:t+".reasoningTokens",expected:"number & Rule1",value:e.reasoningTokens}))||o(r,{path:t+".reasoningTokens",expected:"((number & Rule1) | undefined)",value:e.reasoningTokens}),
Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["inputTokens","outputTokens","cacheReadTokens","cacheWriteTokens","reasoningTokens"].some(c=>s===c))return!0;let a=e[s];return a===void 0?
!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
9Part4",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union9Part4",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{success:t,errors:d,data:e}}return{success:!0,data:e}})})(),
(()=>{let j=(n,m=!0)=>n.type==="finish"&&typeof n.reason=="object"&&n.reason!==null&&S(n.reason,m)&&(n.replayState===void 0||typeof n.replayState=="object"&&n.replayState!==null&&x(n.replayState,m))&&
E(n,Be),S=(n,m=!0)=>typeof n.kind=="string"&&!1,x=(n,m=!0)=>n.response!==void 0&&(n.response===null||typeof n.response=="string"||typeof n.response=="number"||typeof n.response=="boolean"||Array.isArray(
n.response)||typeof n.response=="object"&&n.response!==null&&Array.isArray(n.response)===!1&&b(n.response,m))&&(n.blocks===void 0||Array.isArray(n.blocks)&&n.blocks.every((l,v)=>l!==void 0&&(l===null||
typeof l=="string"||typeof l=="number"||typeof l=="boolean"||Array.isArray(l)||typeof l=="object"&&l!==null&&Array.isArray(l)===!1&&y(l,m))))&&E(n,Fe),b=(n,m=!0)=>!0,y=(n,m=!0)=>!0,d=(n,m,l=!0)=>[n.type===
"finish"||c(l,{path:m+".type",expected:'"finish"',value:n.type}),(typeof n.reason=="object"&&n.reason!==null||c(l,{path:m+".reason",expected:"DshV0Finish",value:n.reason}))&&o(n.reason,m+".reason",l)||
c(l,{path:m+".reason",expected:"DshV0Finish",value:n.reason}),n.replayState===void 0||(typeof n.replayState=="object"&&n.replayState!==null||c(l,{path:m+".replayState",expected:"(__type | undefined)",
value:n.replayState}))&&e(n.replayState,m+".replayState",l)||c(l,{path:m+".replayState",expected:"(__type | undefined)",value:n.replayState}),Object.keys(n).length===2||l===!1||Object.keys(n).map(v=>{
if(["type","reason","replayState"].some(h=>v===h))return!0;let u=n[v];return u===void 0?!0:c(l,{path:m+k(v),expected:"undefined",value:u,description:[`The property \`${v}\` is not defined in the object\
 type.`,"","Please remove the property next time."].join(`
`)})}).every(v=>v)].every(v=>v),o=(n,m,l=!0)=>[typeof n.kind=="string"&&c(l,{path:m+".kind",expected:"string & Rule26",value:n.kind})||c(l,{path:m+".kind",expected:"(string & Rule26)",value:n.kind}),l===
!1||Object.keys(n).map(v=>(["kind"].some(h=>v===h)||n[v]===void 0,!0)).every(v=>v)].every(v=>v),e=(n,m,l=!0)=>[(n.response!==void 0||c(l,{path:m+".response",expected:"(Array<unknown> | __type.o1 | boo\
lean | null | number | string)",value:n.response}))&&(n.response===null||typeof n.response=="string"||typeof n.response=="number"||typeof n.response=="boolean"||Array.isArray(n.response)||typeof n.response==
"object"&&n.response!==null&&Array.isArray(n.response)===!1&&t(n.response,m+".response",l)||c(l,{path:m+".response",expected:"(Array<unknown> | __type.o1 | boolean | null | number | string)",value:n.response})||
c(l,{path:m+".response",expected:"(Array<unknown> | __type.o1 | boolean | null | number | string)",value:n.response})),n.blocks===void 0||(Array.isArray(n.blocks)||c(l,{path:m+".blocks",expected:"(Arr\
ay<string | number | boolean | unknown[] | { [k: string]: unknown; } | null> | undefined)",value:n.blocks}))&&n.blocks.map((v,u)=>(v!==void 0||c(l,{path:m+".blocks["+u+"]",expected:"(Array<unknown> | \
__type.o2 | boolean | null | number | string)",value:v}))&&(v===null||typeof v=="string"||typeof v=="number"||typeof v=="boolean"||Array.isArray(v)||typeof v=="object"&&v!==null&&Array.isArray(v)===!1&&
r(v,m+".blocks["+u+"]",l)||c(l,{path:m+".blocks["+u+"]",expected:"(Array<unknown> | __type.o2 | boolean | null | number | string)",value:v})||c(l,{path:m+".blocks["+u+"]",expected:"(Array<unknown> | _\
_type.o2 | boolean | null | number | string)",value:v}))).every(v=>v)||c(l,{path:m+".blocks",expected:"(Array<string | number | boolean | unknown[] | { [k: string]: unknown; } | null> | undefined)",value:n.
blocks}),Object.keys(n).length===1||l===!1||Object.keys(n).map(v=>{if(["response","blocks"].some(h=>v===h))return!0;let u=n[v];return u===void 0?!0:c(l,{path:m+k(v),expected:"undefined",value:u,description:[
`The property \`${v}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(v=>v)].every(v=>v),t=(n,m,l=!0)=>[l===!1||Object.keys(n).map(v=>(n[v]===void 0,!0)).every(v=>v)].every(v=>v),r=(n,m,l=!0)=>[l===!1||Object.keys(n).map(v=>(n[v]===void 0,!0)).every(v=>v)].
every(v=>v),s=(n,m=!0)=>typeof n=="object"&&n!==null&&j(n,!0),a,c;return O(n=>{if(s(n)===!1){a=[],c=T(a),((l,v,u=!0)=>(typeof l=="object"&&l!==null||c(!0,{path:v+"",expected:"Union9Part5",value:l}))&&
d(l,v+"",!0)||c(!0,{path:v+"",expected:"Union9Part5",value:l}))(n,"$input",!0);let m=a.length===0;return m?{success:m,data:n}:{success:m,errors:a,data:n}}return{success:!0,data:n}})})()]},Union10:{key:"\
kind",tags:["completed","blocked","max-tokens","interrupted","error","aborted"],exclusive:!0,arms:[(()=>{let j=(d,o=!0)=>(d.kind==="blocked"||d.kind==="completed"||d.kind==="interrupted"||d.kind==="ma\
x-tokens")&&Object.keys(d).length===1,S=(d,o,e=!0)=>[d.kind==="blocked"||d.kind==="completed"||d.kind==="interrupted"||d.kind==="max-tokens"||y(e,{path:o+".kind",expected:'("blocked" | "completed" | "\
interrupted" | "max-tokens")',value:d.kind}),Object.keys(d).length===1||e===!1||Object.keys(d).map(t=>{if(["kind"].some(s=>t===s))return!0;let r=d[t];return r===void 0?!0:y(e,{path:o+k(t),expected:"un\
defined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),x=(d,o=!0)=>typeof d=="object"&&d!==null&&j(d,!0),b,y;return O(d=>{if(x(d)===!1){b=[],y=T(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
10Part0",value:e}))&&S(e,t+"",!0)||y(!0,{path:t+"",expected:"Union10Part0",value:e}))(d,"$input",!0);let o=b.length===0;return o?{success:o,data:d}:{success:o,errors:b,data:d}}return{success:!0,data:d}})})(),
(()=>{let j=(e,t=!0)=>e.kind==="error"&&typeof e.error=="object"&&e.error!==null&&S(e.error,t)&&Object.keys(e).length===2,S=(e,t=!0)=>typeof e.message=="string"&&q(e.message,1)&&typeof e.code=="string"&&
q(e.code,1)&&(e.status===void 0||typeof e.status=="number"&&Number.isInteger(e.status)&&e.status>=100&&e.status<=599)&&(e.providerRetryAfterMs===void 0||typeof e.providerRetryAfterMs=="number"&&Number.
isFinite(e.providerRetryAfterMs)&&e.providerRetryAfterMs>0)&&(e.requestId===void 0||typeof e.requestId=="string")&&E(e,C),x=(e,t,r=!0)=>[e.kind==="error"||o(r,{path:t+".kind",expected:'"error"',value:e.
kind}),(typeof e.error=="object"&&e.error!==null||o(r,{path:t+".error",expected:"DshV0Failure",value:e.error}))&&b(e.error,t+".error",r)||o(r,{path:t+".error",expected:"DshV0Failure",value:e.error}),Object.
keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["kind","error"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \
\`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.message=="string"&&(q(e.message,1)||o(r,{path:t+".message",expected:"string & Rule5",value:e.message}))||o(r,{path:t+".message",expected:"(strin\
g & Rule5)",value:e.message}),typeof e.code=="string"&&(q(e.code,1)||o(r,{path:t+".code",expected:"string & Rule5",value:e.code}))||o(r,{path:t+".code",expected:"(string & Rule5)",value:e.code}),e.status===
void 0||typeof e.status=="number"&&(Number.isInteger(e.status)&&e.status>=100&&e.status<=599||o(r,{path:t+".status",expected:"number & Rule22",value:e.status}))||o(r,{path:t+".status",expected:"((numb\
er & Rule22) | undefined)",value:e.status}),e.providerRetryAfterMs===void 0||typeof e.providerRetryAfterMs=="number"&&(Number.isFinite(e.providerRetryAfterMs)&&e.providerRetryAfterMs>0||o(r,{path:t+".\
providerRetryAfterMs",expected:"number & Rule23",value:e.providerRetryAfterMs}))||o(r,{path:t+".providerRetryAfterMs",expected:"((number & Rule23) | undefined)",value:e.providerRetryAfterMs}),e.requestId===
void 0||typeof e.requestId=="string"||o(r,{path:t+".requestId",expected:"(string | undefined)",value:e.requestId}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["message","code","statu\
s","providerRetryAfterMs","requestId"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the ob\
ject type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
10Part1",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union10Part1",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{success:t,errors:d,data:e}}return{success:!0,data:e}})})(),
(()=>{let j=(e,t=!0)=>e.kind==="aborted"&&typeof e.reason=="object"&&e.reason!==null&&S(e.reason,t)&&Object.keys(e).length===2,S=(e,t=!0)=>typeof e.kind=="string"&&!1,x=(e,t,r=!0)=>[e.kind==="aborted"||
o(r,{path:t+".kind",expected:'"aborted"',value:e.kind}),(typeof e.reason=="object"&&e.reason!==null||o(r,{path:t+".reason",expected:"DshV0AbortReason",value:e.reason}))&&b(e.reason,t+".reason",r)||o(r,
{path:t+".reason",expected:"DshV0AbortReason",value:e.reason}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["kind","reason"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(
r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.kind=="string"&&o(r,{path:t+".kind",expected:"string & Rule27",value:e.kind})||o(r,{path:t+".kind",expected:"(string & Rule27)",value:e.kind}),r===
!1||Object.keys(e).map(s=>(["kind"].some(c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r==
"object"&&r!==null||o(!0,{path:s+"",expected:"Union10Part2",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union10Part2",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{
success:t,errors:d,data:e}}return{success:!0,data:e}})})()]},Union11:{key:"phase",tags:["active","paused","complete","blocked"],exclusive:!0,arms:[(()=>{let j=(d,o=!0)=>(d.phase==="active"||d.phase===
"complete"||d.phase==="paused")&&typeof d.id=="string"&&typeof d.revision=="number"&&Number.isInteger(d.revision)&&d.revision>=1&&d.revision<=9007199254740991&&typeof d.objective=="string"&&typeof d.maxGoalRounds==
"number"&&Number.isInteger(d.maxGoalRounds)&&d.maxGoalRounds>=0&&d.maxGoalRounds<=9007199254740991&&Object.keys(d).length===5,S=(d,o,e=!0)=>[d.phase==="active"||d.phase==="complete"||d.phase==="paused"||
y(e,{path:o+".phase",expected:'("active" | "complete" | "paused")',value:d.phase}),typeof d.id=="string"||y(e,{path:o+".id",expected:"string",value:d.id}),typeof d.revision=="number"&&(Number.isInteger(
d.revision)&&d.revision>=1&&d.revision<=9007199254740991||y(e,{path:o+".revision",expected:"number & Rule6",value:d.revision}))||y(e,{path:o+".revision",expected:"(number & Rule6)",value:d.revision}),
typeof d.objective=="string"||y(e,{path:o+".objective",expected:"string",value:d.objective}),typeof d.maxGoalRounds=="number"&&(Number.isInteger(d.maxGoalRounds)&&d.maxGoalRounds>=0&&d.maxGoalRounds<=
9007199254740991||y(e,{path:o+".maxGoalRounds",expected:"number & Rule1",value:d.maxGoalRounds}))||y(e,{path:o+".maxGoalRounds",expected:"(number & Rule1)",value:d.maxGoalRounds}),Object.keys(d).length===
5||e===!1||Object.keys(d).map(t=>{if(["phase","id","revision","objective","maxGoalRounds"].some(s=>t===s))return!0;let r=d[t];return r===void 0?!0:y(e,{path:o+k(t),expected:"undefined",value:r,description:[
`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),x=(d,o=!0)=>typeof d=="object"&&d!==null&&j(d,!0),b,y;return O(d=>{if(x(d)===!1){b=[],y=T(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
11Part0",value:e}))&&S(e,t+"",!0)||y(!0,{path:t+"",expected:"Union11Part0",value:e}))(d,"$input",!0);let o=b.length===0;return o?{success:o,data:d}:{success:o,errors:b,data:d}}return{success:!0,data:d}})})(),
(()=>{let j=(e,t=!0)=>e.phase==="blocked"&&typeof e.id=="string"&&typeof e.revision=="number"&&Number.isInteger(e.revision)&&e.revision>=1&&e.revision<=9007199254740991&&typeof e.objective=="string"&&
typeof e.maxGoalRounds=="number"&&Number.isInteger(e.maxGoalRounds)&&e.maxGoalRounds>=0&&e.maxGoalRounds<=9007199254740991&&typeof e.blockedReason=="object"&&e.blockedReason!==null&&S(e.blockedReason,
t)&&Object.keys(e).length===6,S=(e,t=!0)=>typeof e.code=="string"&&typeof e.message=="string"&&Object.keys(e).length===2,x=(e,t,r=!0)=>[e.phase==="blocked"||o(r,{path:t+".phase",expected:'"blocked"',value:e.
phase}),typeof e.id=="string"||o(r,{path:t+".id",expected:"string",value:e.id}),typeof e.revision=="number"&&(Number.isInteger(e.revision)&&e.revision>=1&&e.revision<=9007199254740991||o(r,{path:t+".r\
evision",expected:"number & Rule6",value:e.revision}))||o(r,{path:t+".revision",expected:"(number & Rule6)",value:e.revision}),typeof e.objective=="string"||o(r,{path:t+".objective",expected:"string",
value:e.objective}),typeof e.maxGoalRounds=="number"&&(Number.isInteger(e.maxGoalRounds)&&e.maxGoalRounds>=0&&e.maxGoalRounds<=9007199254740991||o(r,{path:t+".maxGoalRounds",expected:"number & Rule1",
value:e.maxGoalRounds}))||o(r,{path:t+".maxGoalRounds",expected:"(number & Rule1)",value:e.maxGoalRounds}),(typeof e.blockedReason=="object"&&e.blockedReason!==null||o(r,{path:t+".blockedReason",expected:"\
__type",value:e.blockedReason}))&&b(e.blockedReason,t+".blockedReason",r)||o(r,{path:t+".blockedReason",expected:"__type",value:e.blockedReason}),Object.keys(e).length===6||r===!1||Object.keys(e).map(
s=>{if(["phase","id","revision","objective","maxGoalRounds","blockedReason"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The pro\
perty \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.code=="string"||o(r,{path:t+".code",expected:"string",value:e.code}),typeof e.message=="string"||o(r,{path:t+".message",expected:"string",value:e.
message}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["code","message"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[
`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
11Part1",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union11Part1",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{success:t,errors:d,data:e}}return{success:!0,data:e}})})()]},
Union12:{key:"kind",tags:["at","after","every"],exclusive:!0,arms:[(()=>{let j=(d,o=!0)=>d.kind==="at"&&typeof d.id=="string"&&typeof d.prompt=="string"&&typeof d.scheduledAt=="string"&&$.test(d.scheduledAt)&&
Object.keys(d).length===4,S=(d,o,e=!0)=>[d.kind==="at"||y(e,{path:o+".kind",expected:'"at"',value:d.kind}),typeof d.id=="string"||y(e,{path:o+".id",expected:"string",value:d.id}),typeof d.prompt=="str\
ing"||y(e,{path:o+".prompt",expected:"string",value:d.prompt}),typeof d.scheduledAt=="string"&&($.test(d.scheduledAt)||y(e,{path:o+".scheduledAt",expected:"string & Rule20",value:d.scheduledAt}))||y(e,
{path:o+".scheduledAt",expected:"(string & Rule20)",value:d.scheduledAt}),Object.keys(d).length===4||e===!1||Object.keys(d).map(t=>{if(["kind","id","prompt","scheduledAt"].some(s=>t===s))return!0;let r=d[t];
return r===void 0?!0:y(e,{path:o+k(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),x=(d,o=!0)=>typeof d=="object"&&d!==null&&j(d,!0),b,y;return O(d=>{if(x(d)===!1){b=[],y=T(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
12Part0",value:e}))&&S(e,t+"",!0)||y(!0,{path:t+"",expected:"Union12Part0",value:e}))(d,"$input",!0);let o=b.length===0;return o?{success:o,data:d}:{success:o,errors:b,data:d}}return{success:!0,data:d}})})(),
(()=>{let j=(d,o=!0)=>d.kind==="after"&&typeof d.id=="string"&&typeof d.prompt=="string"&&typeof d.scheduledAt=="string"&&$.test(d.scheduledAt)&&typeof d.afterSeconds=="number"&&Number.isInteger(d.afterSeconds)&&
d.afterSeconds>=1&&d.afterSeconds<=9007199254740991&&Object.keys(d).length===5,S=(d,o,e=!0)=>[d.kind==="after"||y(e,{path:o+".kind",expected:'"after"',value:d.kind}),typeof d.id=="string"||y(e,{path:o+
".id",expected:"string",value:d.id}),typeof d.prompt=="string"||y(e,{path:o+".prompt",expected:"string",value:d.prompt}),typeof d.scheduledAt=="string"&&($.test(d.scheduledAt)||y(e,{path:o+".scheduled\
At",expected:"string & Rule20",value:d.scheduledAt}))||y(e,{path:o+".scheduledAt",expected:"(string & Rule20)",value:d.scheduledAt}),typeof d.afterSeconds=="number"&&(Number.isInteger(d.afterSeconds)&&
d.afterSeconds>=1&&d.afterSeconds<=9007199254740991||y(e,{path:o+".afterSeconds",expected:"number & Rule6",value:d.afterSeconds}))||y(e,{path:o+".afterSeconds",expected:"(number & Rule6)",value:d.afterSeconds}),
Object.keys(d).length===5||e===!1||Object.keys(d).map(t=>{if(["kind","id","prompt","scheduledAt","afterSeconds"].some(s=>t===s))return!0;let r=d[t];return r===void 0?!0:y(e,{path:o+k(t),expected:"unde\
fined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),x=(d,o=!0)=>typeof d=="object"&&d!==null&&j(d,!0),b,y;return O(d=>{if(x(d)===!1){b=[],y=T(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
12Part1",value:e}))&&S(e,t+"",!0)||y(!0,{path:t+"",expected:"Union12Part1",value:e}))(d,"$input",!0);let o=b.length===0;return o?{success:o,data:d}:{success:o,errors:b,data:d}}return{success:!0,data:d}})})(),
(()=>{let j=(d,o=!0)=>d.kind==="every"&&typeof d.id=="string"&&typeof d.prompt=="string"&&typeof d.scheduledAt=="string"&&$.test(d.scheduledAt)&&typeof d.everySeconds=="number"&&Number.isInteger(d.everySeconds)&&
d.everySeconds>=300&&d.everySeconds<=9007199254740991&&Object.keys(d).length===5,S=(d,o,e=!0)=>[d.kind==="every"||y(e,{path:o+".kind",expected:'"every"',value:d.kind}),typeof d.id=="string"||y(e,{path:o+
".id",expected:"string",value:d.id}),typeof d.prompt=="string"||y(e,{path:o+".prompt",expected:"string",value:d.prompt}),typeof d.scheduledAt=="string"&&($.test(d.scheduledAt)||y(e,{path:o+".scheduled\
At",expected:"string & Rule20",value:d.scheduledAt}))||y(e,{path:o+".scheduledAt",expected:"(string & Rule20)",value:d.scheduledAt}),typeof d.everySeconds=="number"&&(Number.isInteger(d.everySeconds)&&
d.everySeconds>=300&&d.everySeconds<=9007199254740991||y(e,{path:o+".everySeconds",expected:"number & Rule28",value:d.everySeconds}))||y(e,{path:o+".everySeconds",expected:"(number & Rule28)",value:d.
everySeconds}),Object.keys(d).length===5||e===!1||Object.keys(d).map(t=>{if(["kind","id","prompt","scheduledAt","everySeconds"].some(s=>t===s))return!0;let r=d[t];return r===void 0?!0:y(e,{path:o+k(t),
expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),x=(d,o=!0)=>typeof d=="object"&&d!==null&&j(d,!0),b,y;return O(d=>{if(x(d)===!1){b=[],y=T(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
12Part2",value:e}))&&S(e,t+"",!0)||y(!0,{path:t+"",expected:"Union12Part2",value:e}))(d,"$input",!0);let o=b.length===0;return o?{success:o,data:d}:{success:o,errors:b,data:d}}return{success:!0,data:d}})})()]},
Union13:{key:"kind",tags:["stop","tool-calls","max-tokens","aborted","error"],exclusive:!0,arms:[(()=>{let j=(d,o=!0)=>(d.kind==="max-tokens"||d.kind==="stop"||d.kind==="tool-calls")&&Object.keys(d).length===
1,S=(d,o,e=!0)=>[d.kind==="max-tokens"||d.kind==="stop"||d.kind==="tool-calls"||y(e,{path:o+".kind",expected:'("max-tokens" | "stop" | "tool-calls")',value:d.kind}),Object.keys(d).length===1||e===!1||
Object.keys(d).map(t=>{if(["kind"].some(s=>t===s))return!0;let r=d[t];return r===void 0?!0:y(e,{path:o+k(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object\
 type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),x=(d,o=!0)=>typeof d=="object"&&d!==null&&j(d,!0),b,y;return O(d=>{if(x(d)===!1){b=[],y=T(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
13Part0",value:e}))&&S(e,t+"",!0)||y(!0,{path:t+"",expected:"Union13Part0",value:e}))(d,"$input",!0);let o=b.length===0;return o?{success:o,data:d}:{success:o,errors:b,data:d}}return{success:!0,data:d}})})(),
(()=>{let j=(e,t=!0)=>(e.kind==="aborted"||e.kind==="error")&&typeof e.failure=="object"&&e.failure!==null&&S(e.failure,t)&&Object.keys(e).length===2,S=(e,t=!0)=>typeof e.message=="string"&&q(e.message,
1)&&typeof e.code=="string"&&q(e.code,1)&&(e.status===void 0||typeof e.status=="number"&&Number.isInteger(e.status)&&e.status>=100&&e.status<=599)&&(e.providerRetryAfterMs===void 0||typeof e.providerRetryAfterMs==
"number"&&Number.isFinite(e.providerRetryAfterMs)&&e.providerRetryAfterMs>0)&&(e.requestId===void 0||typeof e.requestId=="string")&&E(e,C),x=(e,t,r=!0)=>[e.kind==="aborted"||e.kind==="error"||o(r,{path:t+
".kind",expected:'("aborted" | "error")',value:e.kind}),(typeof e.failure=="object"&&e.failure!==null||o(r,{path:t+".failure",expected:"DshV0Failure",value:e.failure}))&&b(e.failure,t+".failure",r)||o(
r,{path:t+".failure",expected:"DshV0Failure",value:e.failure}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["kind","failure"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(
r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.message=="string"&&(q(e.message,1)||o(r,{path:t+".message",expected:"string & Rule5",value:e.message}))||o(r,{path:t+".message",expected:"(strin\
g & Rule5)",value:e.message}),typeof e.code=="string"&&(q(e.code,1)||o(r,{path:t+".code",expected:"string & Rule5",value:e.code}))||o(r,{path:t+".code",expected:"(string & Rule5)",value:e.code}),e.status===
void 0||typeof e.status=="number"&&(Number.isInteger(e.status)&&e.status>=100&&e.status<=599||o(r,{path:t+".status",expected:"number & Rule22",value:e.status}))||o(r,{path:t+".status",expected:"((numb\
er & Rule22) | undefined)",value:e.status}),e.providerRetryAfterMs===void 0||typeof e.providerRetryAfterMs=="number"&&(Number.isFinite(e.providerRetryAfterMs)&&e.providerRetryAfterMs>0||o(r,{path:t+".\
providerRetryAfterMs",expected:"number & Rule23",value:e.providerRetryAfterMs}))||o(r,{path:t+".providerRetryAfterMs",expected:"((number & Rule23) | undefined)",value:e.providerRetryAfterMs}),e.requestId===
void 0||typeof e.requestId=="string"||o(r,{path:t+".requestId",expected:"(string | undefined)",value:e.requestId}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["message","code","statu\
s","providerRetryAfterMs","requestId"].some(c=>s===c))return!0;let a=e[s];return a===void 0?!0:o(r,{path:t+k(s),expected:"undefined",value:a,description:[`The property \`${s}\` is not defined in the ob\
ject type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),d,o;return O(e=>{if(y(e)===!1){d=[],o=T(d),((r,s,a=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
13Part1",value:r}))&&x(r,s+"",!0)||o(!0,{path:s+"",expected:"Union13Part1",value:r}))(e,"$input",!0);let t=d.length===0;return t?{success:t,data:e}:{success:t,errors:d,data:e}}return{success:!0,data:e}})})()]},
Union14:{key:"kind",tags:["user","parent","disposed","legacy","hook"],exclusive:!0,arms:[(()=>{let j=(d,o=!0)=>(d.kind==="disposed"||d.kind==="legacy"||d.kind==="parent"||d.kind==="user")&&Object.keys(
d).length===1,S=(d,o,e=!0)=>[d.kind==="disposed"||d.kind==="legacy"||d.kind==="parent"||d.kind==="user"||y(e,{path:o+".kind",expected:'("disposed" | "legacy" | "parent" | "user")',value:d.kind}),Object.
keys(d).length===1||e===!1||Object.keys(d).map(t=>{if(["kind"].some(s=>t===s))return!0;let r=d[t];return r===void 0?!0:y(e,{path:o+k(t),expected:"undefined",value:r,description:[`The property \`${t}\` \
is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),x=(d,o=!0)=>typeof d=="object"&&d!==null&&j(d,!0),b,y;return O(d=>{if(x(d)===!1){b=[],y=T(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
14Part0",value:e}))&&S(e,t+"",!0)||y(!0,{path:t+"",expected:"Union14Part0",value:e}))(d,"$input",!0);let o=b.length===0;return o?{success:o,data:d}:{success:o,errors:b,data:d}}return{success:!0,data:d}})})(),
(()=>{let j=(d,o=!0)=>d.kind==="hook"&&typeof d.reason=="string"&&Object.keys(d).length===2,S=(d,o,e=!0)=>[d.kind==="hook"||y(e,{path:o+".kind",expected:'"hook"',value:d.kind}),typeof d.reason=="strin\
g"||y(e,{path:o+".reason",expected:"string",value:d.reason}),Object.keys(d).length===2||e===!1||Object.keys(d).map(t=>{if(["kind","reason"].some(s=>t===s))return!0;let r=d[t];return r===void 0?!0:y(e,
{path:o+k(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),x=(d,o=!0)=>typeof d=="object"&&d!==null&&j(d,!0),b,y;return O(d=>{if(x(d)===!1){b=[],y=T(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
14Part1",value:e}))&&S(e,t+"",!0)||y(!0,{path:t+"",expected:"Union14Part1",value:e}))(d,"$input",!0);let o=b.length===0;return o?{success:o,data:d}:{success:o,errors:b,data:d}}return{success:!0,data:d}})})()]}},
Ze={Rule0:"Union0",Rule1:"a safe integer (at least 0)",Rule2:"a safe integer",Rule3:"an array (not empty, without repeats)",Rule4:"an array (without repeats)",Rule5:"a string (not empty)",Rule6:"a saf\
e integer (at least 1)",Rule7:"Union1",Rule8:"Union2",Rule9:"Union3",Rule10:"Union4",Rule11:"a number (at least 0)",Rule12:"Union5",Rule13:"Union6",Rule14:"an array (not empty, 1 items or fewer)",Rule15:"\
Union7",Rule16:"Union8",Rule17:"Union9",Rule18:"Union10",Rule19:"a number",Rule20:"a string (matching ^\\d{4}-\\d{2}-\\d{2}T\\d{2}:\\d{2}:\\d{2}\\.\\d{3}Z$)",Rule21:"a string (other than the reserved \
names)",Rule22:"an integer (at least 100, at most 599)",Rule23:"a number (above 0)",Rule24:"Union11",Rule25:"Union12",Rule26:"Union13",Rule27:"Union14",Rule28:"a safe integer (at least 300)"};
